"""The window around the views: menus, the welcome screen and the status bar."""
