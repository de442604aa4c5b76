"""Reading changes files, which hold edits and verdicts from a published site, and merging them."""

from .file import MAX_CHANGES_BYTES, Changes, changes_schema, read_changes
from .folder import apply_changes, preview_changes
from .git import merge_for_git
from .plan import plan_merge
from .receipt import Receipt, ReceiptItem

__all__ = [
    "MAX_CHANGES_BYTES",
    "Changes",
    "Receipt",
    "ReceiptItem",
    "apply_changes",
    "changes_schema",
    "merge_for_git",
    "plan_merge",
    "preview_changes",
    "read_changes",
]
