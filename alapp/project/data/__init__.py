"""Creating a project, and keeping its pool up with the source."""
