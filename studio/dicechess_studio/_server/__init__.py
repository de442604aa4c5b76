"""The web server behind `dicechess studio`."""
