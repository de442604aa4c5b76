"""Boards in SVG files, up to 16 to a file, so that they share the drawings of the pieces.

An image cannot refer to another file, and the pieces are most of a board's bytes. A board's address
ends in the name of a `<view>`, which makes an `<img>` show that board alone.
"""

import math
import zlib
from collections.abc import Iterable, Iterator

from .._text import fingerprint
from .board import MARGIN, WIDTH, Diagram
from .pieces import svg

_MAX_BOARDS = 16  # from disk, a browser reads a sheet again for each board that it shows
_PITCH = WIDTH + 60  # a castling arch may rise above its board


class Sheets:
    """Gives each different board of a catalog one address."""

    def __init__(self) -> None:
        self._addresses: dict[str, str] = {}

    def place(self, diagrams: Iterable[Diagram]) -> dict[str, bytes]:
        """Set each diagram's address, and return the files that hold the new ones."""
        diagrams = list(diagrams)
        new = {d.elements: d for d in diagrams if d.elements not in self._addresses}
        files = {}
        for group in _groups(new.values()):
            sheet = _sheet(group)
            path = f"boards/{fingerprint(sheet)}.svg"
            files[path] = sheet.encode()
            self._addresses.update((d.elements, f"{path}#n{n}") for n, d in enumerate(group))
        for diagram in diagrams:
            diagram.address = self._addresses[diagram.elements]
        return files


def _groups(diagrams: Iterable[Diagram]) -> Iterator[list[Diagram]]:
    """One board in 64 always ends its sheet, so a new scenario moves only the boards near it."""
    group = []
    for diagram in diagrams:
        group.append(diagram)
        if len(group) == _MAX_BOARDS or zlib.crc32(diagram.elements.encode()) % 64 == 0:
            yield group
            group = []
    if group:
        yield group


def _sheet(diagrams: list[Diagram]) -> str:
    """It is square like each board, because some browsers take an image's shape from the whole."""
    columns = math.ceil(math.sqrt(len(diagrams)))
    markers = {name: drawing for d in diagrams for name, drawing in d.markers.items()}
    parts = [f'<marker id="{name}" overflow="visible">{markers[name]}</marker>' for name in markers]
    for number, diagram in enumerate(diagrams):
        y, x = (_PITCH * steps for steps in divmod(number, columns))
        view = f'<view id="n{number}" viewBox="{x} {y} {WIDTH} {WIDTH}"/>'
        place = f'transform="translate({x + MARGIN} {y + MARGIN})"'
        parts.append(f'{view}<g {place} fill="none">{diagram.elements}</g>')
    side = (columns - 1) * _PITCH + WIDTH
    return svg(side, side, "".join(parts))
