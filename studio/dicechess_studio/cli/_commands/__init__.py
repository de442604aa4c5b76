"""One module for each command. Heavy imports belong inside its function."""
