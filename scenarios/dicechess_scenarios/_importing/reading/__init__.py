"""From a file in any of the field's shapes to a stream of records."""

from .source import read_records

__all__ = ["read_records"]
