"""The positions that a hunt tries."""

from .stream import positions

__all__ = ["positions"]
