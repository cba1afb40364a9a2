"""A page of items to confirm at once, and the sheet of items that the browser shares."""
