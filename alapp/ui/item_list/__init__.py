"""The scrolling list of thumbnails or rows that the grid and the browser are built on."""
