"""What the views show: items, charts, searches, the map and the grid's pages."""
