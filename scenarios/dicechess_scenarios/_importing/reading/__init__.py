"""Reads a file in any supported format into a stream of records."""

from .source import read_records

__all__ = ["read_records"]
