"""Rewriting a suite in the schema's strict form, for ``dicechess fmt``."""

from ._rewrite import Rewrite, rewrite_of

__all__ = ["Rewrite", "rewrite_of"]
