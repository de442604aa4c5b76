"""Pieces and dice as SVG. This is the only module that imports python-chess.

The drawings that it takes from there are Colin M.L. Burnett's, and go out with his notice.
"""

import re
from functools import cache
from pathlib import Path

import chess
import chess.svg

from dicechess import PIECE_LETTERS

_NOTICE = Path(__file__).parents[1] / "static" / "pieces-license.txt"
_CREDIT = "<!-- Pieces (c) Colin M.L. Burnett, BSD licence: see ../pieces/LICENSE.txt -->"
# Every sheet of boards repeats its pieces' drawings, so their names and spare spaces are left out.
_UNNEEDED = re.compile(r' (id|class)="[^"]*"| (?=/>|[MLCAz][ "])|(?<=[MLCAz;]) (?=[\ds"])')
_PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)],
}


def svg(width: int, height: int, body: str) -> str:
    """A whole SVG file."""
    frame = f'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"'
    return f"<svg {frame}>{_CREDIT}{body}</svg>"


@cache
def piece_shape(letter: str) -> str:
    """The drawing of a piece, given by its FEN letter, to fit a square of 45 units."""
    drawing = str(chess.svg.piece(chess.Piece.from_symbol(letter)))
    return _UNNEEDED.sub("", drawing[drawing.index(">") + 1 : drawing.rindex("</svg>")])


def _die(face: int, letter: str) -> str:
    """A die's face beside the piece that it names, on a plate that suits a dark page too."""
    pips = "".join(
        f'<circle cx="{24 + 9.5 * x}" cy="{24 + 9.5 * y}" r="3.7"/>' for x, y in _PIPS[face]
    )
    return svg(
        92,
        48,
        '<rect x=".75" y=".75" width="90.5" height="46.5" rx="11" fill="#efe4cd" '
        'stroke="#b9a685" stroke-width="1.5"/>'
        '<rect width="48" height="48" rx="11" fill="#1f5c4d"/>'
        f'<g fill="#fff">{pips}</g>'
        f'<g transform="translate(49 3.5) scale(.9)">{piece_shape(letter)}</g>',
    )


def piece_and_dice_files() -> dict[str, bytes]:
    """`pieces/wN.svg` and `dice/w2.svg`, for both colours and all six kinds, and the notice."""
    files = {"pieces/LICENSE.txt": _NOTICE.read_bytes()}
    for kind in _PIPS:
        white = PIECE_LETTERS[kind]
        for colour, letter in (("w", white), ("b", white.lower())):
            files[f"pieces/{colour}{white}.svg"] = svg(45, 45, piece_shape(letter)).encode()
            files[f"dice/{colour}{kind}.svg"] = _die(kind, letter).encode()
    return files
