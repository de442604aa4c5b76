"""Rows under a header, as spreadsheets and data frames save them."""

import csv
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from ..._base import counted, quoted
from ..log import ImportLog
from .field_names import FieldNames
from .item import Item

_MAX_HEADER_LINE = 20  # for the header, which may stand under a title
_PLAY = {"position", "before", "start", "dice", "moves"}
# An empty cell, as R, data frames, databases and spreadsheets write it.
_NO_VALUE = frozenset(("NA", "<NA>", "NaN", "nan", "None", "NULL", "null", "\\N", "N/A", "#N/A"))


class Header(NamedTuple):
    line: int
    delimiter: str
    names: list[str]


def find_header(lines: list[str], known: FieldNames) -> Header | None:
    for index, line in enumerate(lines[:_MAX_HEADER_LINE]):
        for delimiter in ",;\t|":
            with suppress(csv.Error):
                cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
                names = [cell.strip() for cell in cells]
                is_play = any(known.role_of(name) in _PLAY for name in names)
                if is_play and sum(map(bool, names)) > 1 and line.count("/") < 7:
                    return Header(index + 1, delimiter, names)
    return _unknown_header(lines)


def _unknown_header(lines: list[str]) -> Header | None:
    """A first line of nothing but words, whose rows will be refused with the ``--map`` to try."""
    for delimiter in ",;\t|":
        names = [cell.strip().strip('"') for cell in lines[0].split(delimiter)]
        if len(names) > 1 and all(re.fullmatch(r"[^\W\d][\w .-]*", name) for name in names):
            return Header(1, delimiter, names)
    return None


def table_items(
    lines: Iterable[str], header: Header, known: FieldNames, log: ImportLog
) -> Iterator[Item]:
    names, skipped = header.names, header.line
    if twice := [name for name in names if names.count(name) > 1 and known.role_of(name)]:
        log.error(lambda: skipped, None, f"two columns are called {quoted(twice[0])}")
        return
    rows = csv.reader(
        islice(lines, skipped, None), delimiter=header.delimiter, skipinitialspace=True
    )
    begun = skipped + 1
    try:
        for cells in rows:
            if not _NO_VALUE.isdisjoint(cells):
                cells = ["" if cell in _NO_VALUE else cell for cell in cells]
            cells += [""] * (len(names) - len(cells))
            row = Item.on_line(dict(zip(names, cells, strict=False)), begun)
            begun = skipped + rows.line_num + 1
            if "".join(cells[len(names) :]).strip():
                cause = f"the row has {counted(len(cells), 'cell')}, and the header {len(names)}"
                log.error(
                    row.line, None, cause, f'put a cell that holds "{header.delimiter}" in quotes'
                )
            elif "".join(cells).strip(" \t\x1a") and cells != names:  # joined files repeat it
                yield row
    except csv.Error as error:
        log.error(lambda: begun, None, f"the row cannot be read: {error}", "is a quote left open?")
