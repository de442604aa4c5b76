"""Measurements of speed. ``make bench`` runs those that have a target."""

import os

# An installed package has its bytecode, so the processes that are timed must keep theirs.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
