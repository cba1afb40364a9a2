"""Times alapp through the window, the API and the commands. docs/performance.md describes the method."""
