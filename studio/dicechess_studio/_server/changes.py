"""A changes file that was dropped on the studio."""

from collections.abc import Callable

from dicechess_scenarios import SuiteError
from dicechess_scenarios._changes import Receipt, apply_changes, preview_changes, read_changes

from .._editor import Json, RefusalError
from .._folder import Folder


def preview(content: bytes, folder: Folder) -> Json:
    """A file from another site is shown too, with the reason under ``foreign``."""
    return _receipt(preview_changes, content, folder, force=True)


def merge(content: bytes, folder: Folder, *, force: bool = False) -> Json:
    """Preview first, so that a bad or empty file does not cause bundled suites to be copied."""
    receipt = _receipt(preview_changes, content, folder, force=force)
    if not receipt["logged"] and not receipt["changed"]:
        return receipt
    with folder.changing():
        return _receipt(apply_changes, content, folder, force=force)


def _receipt(take: Callable[..., Receipt], content: bytes, folder: Folder, *, force: bool) -> Json:
    try:
        return take(read_changes(content), folder.watched.path, force=force).to_dict()
    except SuiteError as error:
        raise RefusalError(str(error), 422) from error
