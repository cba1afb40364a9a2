"""What every widget builds on: the theme, plain text, preferences, commands and tasks."""
