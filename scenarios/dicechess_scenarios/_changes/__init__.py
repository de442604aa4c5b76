"""Reading changes files, which hold edits and verdicts from a published site, and merging them."""

from .file import MAX_CHANGES_BYTES, Changes, changes_schema, read_changes
from .folder import apply_changes, preview_changes
from .git import merge_for_git
from .git_moves import deleted_but_moved
from .git_setup import install_driver, install_hook
from .log import Log, Received, published_log, read_log
from .plan import plan_merge
from .receipt import Receipt, ReceiptItem
from .site import site_marks

__all__ = [
    "MAX_CHANGES_BYTES",
    "Changes",
    "Log",
    "Receipt",
    "ReceiptItem",
    "Received",
    "apply_changes",
    "changes_schema",
    "deleted_but_moved",
    "install_driver",
    "install_hook",
    "merge_for_git",
    "plan_merge",
    "preview_changes",
    "published_log",
    "read_changes",
    "read_log",
    "site_marks",
]
