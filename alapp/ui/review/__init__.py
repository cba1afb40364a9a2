"""The Review tab: answers and items that deserve a second look."""
