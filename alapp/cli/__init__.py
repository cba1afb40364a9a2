"""The commands: arguments, progress bars and printing."""
