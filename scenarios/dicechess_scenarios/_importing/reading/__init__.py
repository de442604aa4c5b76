"""Reads a file in any supported format into a stream of records."""

from .field_names import FieldNames
from .source import read_records

__all__ = ["FieldNames", "read_records"]
