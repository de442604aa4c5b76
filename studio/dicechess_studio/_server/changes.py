"""A changes file that was dropped on the studio."""

from collections.abc import Callable
from pathlib import Path

from dicechess_scenarios import SuiteError
from dicechess_scenarios._changes import Receipt, apply_changes, preview_changes

from .._editor import Json, RefusalError
from .._folder import Folder


def preview(content: bytes, folder: Folder) -> Json:
    return _receipt(preview_changes, content, folder)


def merge(content: bytes, folder: Folder) -> Json:
    """Preview first, so that a bad or empty file does not cause bundled suites to be copied."""
    receipt = preview(content, folder)
    if not receipt["changed"]:
        return receipt
    with folder.changing():
        return _receipt(apply_changes, content, folder)


def _receipt(take: Callable[[bytes, Path], Receipt], content: bytes, folder: Folder) -> Json:
    try:
        return take(content, folder.watched.path).to_dict()
    except SuiteError as error:
        raise RefusalError(str(error), 422) from error
