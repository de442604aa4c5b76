"""A board with moves drawn on it, as an SVG file named by its content."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from dicechess import Position, parse_square
from dicechess.algebraic import pieces_of, play_by_hand

from .._text import describe, fingerprint
from .pieces import piece_shape, svg

_SQUARE = 45
_SIDE = 8 * _SQUARE
_MARGIN = 15
_MAX_ARROWS = 8  # more than this hide one another and the pieces
_LIGHT, _DARK, _FRAME = "#f1e6cf", "#c8aa85", "#4b3d2e"
_LEGAL, _FORBIDDEN, _DISPUTED, _TARGET = "#0f7050", "#c0282d", "#7a35c9", "#1d5fb8"

_SquarePair = tuple[int, int]


@dataclass(frozen=True)
class Diagram:
    """A picture's path in the catalog, its content, and its text for those who cannot see it."""

    path: str
    content: bytes
    alt: str


def draw_board(
    position: Position,
    *,
    legal: Iterable[str] = (),
    forbidden: Iterable[str] = (),
    disputed: Iterable[str] = (),
    check: int | None = None,
) -> Diagram:
    """Draw a position from the mover's side. Moves are in UCI; `check` is a king's square."""
    canvas = _Canvas(position, position.side_to_move)
    layers = [(_square_pairs(legal), _LEGAL), (_square_pairs(disputed), _DISPUTED)]
    arrows = sum(len(pairs) for pairs, _ in layers)
    refused = _square_pairs(forbidden)
    tints, marks = [], []
    for pairs, colour in layers:
        tints.append(canvas.tint_origins(pairs, colour))
        marks.append((canvas.arrows if arrows <= _MAX_ARROWS else canvas.dots)(pairs, colour))
    # Forbidden moves come last: their marks are the thinnest, and an arrow would hide them.
    if arrows + len(refused) <= _MAX_ARROWS:
        marks.append(canvas.arrows(refused, _FORBIDDEN, dashed=True))
    else:
        reached = {destination for pairs, _ in layers for _, destination in pairs}
        castlings = [pair for pair in refused if canvas.is_castling(pair)]
        marks.append(canvas.arrows(castlings, _FORBIDDEN, dashed=True))
        marks.append(canvas.crosses([pair for pair in refused if pair not in castlings], reached))
    glow = "" if check is None else canvas.glow(check)
    beneath = (canvas.squares(), *tints, glow, canvas.targets())
    return _diagram(position, *beneath, *canvas.pieces(), *marks)


def draw_after_turn(before: Position, turn: str, after: Position) -> Diagram:
    """Draw the position after a turn, with the turn's trail beneath the pieces."""
    canvas = _Canvas(after, before.side_to_move)
    pairs = _square_pairs(_trail(before, turn))
    trail = canvas.tint_origins(pairs, _LEGAL) + canvas.arrows(pairs, _LEGAL)
    return _diagram(after, canvas.squares(), trail, canvas.targets(), *canvas.pieces())


def _trail(position: Position, turn: str) -> Iterator[str]:
    """The turn's moves. Chess960 writes castling as a move to the rook, so give the king's own."""
    pieces = pieces_of(position)
    for move in turn.split():
        if play_by_hand(pieces, move, position.chess960).special == "castling":
            yield move[:2] + ("g" if move[2] > move[0] else "c") + move[3]
        else:
            yield move


def _diagram(position: Position, *parts: str) -> Diagram:
    framed = f'<g transform="translate({_MARGIN} {_MARGIN})">{"".join(parts)}</g>'
    picture = svg(_SIDE + 2 * _MARGIN, _SIDE + 2 * _MARGIN, framed)
    return Diagram(f"boards/{fingerprint(picture)}.svg", picture.encode(), describe(position))


def _square_pairs(moves: Iterable[str]) -> list[_SquarePair]:
    """Origins and destinations, without repeats: the four promotions share one mark."""
    pairs = {(parse_square(move[:2]), parse_square(move[2:4])) for move in moves}
    return sorted(pair for pair in pairs if pair[0] != pair[1])


def _shaft(colour: str, dashed: bool) -> str:
    width = 'stroke-width="4" stroke-dasharray="6 4"' if dashed else 'stroke-width="6.5"'
    return f'stroke="{colour}" {width}'


class _Canvas:
    """Draws the layers of one board."""

    def __init__(self, position: Position, from_white: bool) -> None:
        self._pieces = position.piece_map()
        self._targets = position.en_passant_targets
        self._from_white = from_white
        self._chess960 = position.chess960

    def _corner(self, square: int) -> tuple[int, int]:
        rank, file = divmod(square if self._from_white else 63 - square, 8)
        return file * _SQUARE, (7 - rank) * _SQUARE

    def _centre(self, square: int) -> tuple[float, float]:
        x, y = self._corner(square)
        return x + _SQUARE / 2, y + _SQUARE / 2

    def _circle(self, square: int, radius: float, style: str = "") -> str:
        x, y = self._centre(square)
        return f'<circle cx="{x}" cy="{y}" r="{radius}" {style}/>'

    def squares(self) -> str:
        order = 1 if self._from_white else -1
        labels = "".join(
            f'<text x="{index * _SQUARE + 22.5}" y="371">{file}</text>'
            f'<text x="-7.5" y="{index * _SQUARE + 26.5}">{rank}</text>'
            for index, (file, rank) in enumerate(
                zip("abcdefgh"[::order], "87654321"[::order], strict=True)
            )
        )
        # Flipping every other rank and every other file leaves exactly the dark squares filled.
        stripes = "".join(f"M0 {at}h360v45H0zM{at} 0h45v360h-45z" for at in range(45, _SIDE, 90))
        return (
            f'<rect x="-{_MARGIN}" y="-{_MARGIN}" width="100%" height="100%" fill="{_FRAME}"/>'
            f'<path d="M0 0h360v360H0z" fill="{_LIGHT}"/>'
            f'<path d="{stripes}" fill="{_DARK}" fill-rule="evenodd"/>'
            f'<g font-family="system-ui,sans-serif" font-size="11" font-weight="600" '
            f'text-anchor="middle" fill="{_LIGHT}">{labels}</g>'
        )

    def pieces(self) -> Iterator[str]:
        yield "<defs>"
        for letter in sorted(set(self._pieces.values())):
            yield f'<g id="{letter}">{piece_shape(letter)}</g>'
        yield "</defs>"
        for square, letter in sorted(self._pieces.items()):
            x, y = self._corner(square)
            yield f'<use href="#{letter}" x="{x}" y="{y}"/>'

    def targets(self) -> str:
        style = f'fill="none" stroke="{_TARGET}" stroke-width="2.5" stroke-dasharray="5 3.9"'
        return "".join(self._circle(square, 17, style) for square in self._targets)

    def glow(self, square: int) -> str:
        stops = "".join(
            f'<stop offset="{offset}" stop-color="{_FORBIDDEN}" stop-opacity="{opacity}"/>'
            for offset, opacity in ((0.55, 0.95), (1, 0))
        )
        gradient = f'<radialGradient id="check">{stops}</radialGradient>'
        return gradient + self._circle(square, 26, 'fill="url(#check)"')

    def tint_origins(self, pairs: list[_SquarePair], colour: str) -> str:
        corners = map(self._corner, sorted({origin for origin, _ in pairs}))
        outline = "".join(f"M{x} {y}h45v45h-45z" for x, y in corners)
        return f'<path d="{outline}" fill="{colour}" opacity=".3"/>' if pairs else ""

    def dots(self, pairs: list[_SquarePair], colour: str) -> str:
        ring = f'fill="none" stroke="{colour}" stroke-width="4"'
        marks = "".join(
            self._circle(square, 20, ring) if square in self._pieces else self._circle(square, 7)
            for square in sorted({destination for _, destination in pairs})
        )
        marks += "".join(self._arch(pair, colour) for pair in pairs if self.is_castling(pair))
        return f'<g fill="{colour}" opacity=".85">{marks}</g>' if pairs else ""

    def crosses(self, pairs: list[_SquarePair], reached: set[int]) -> str:
        """A cross on each destination; in the corner if a piece or another mark is there."""
        strokes = []
        for square in sorted({destination for _, destination in pairs}):
            x, y = self._centre(square)
            if square in reached or square in self._pieces:
                strokes.append(f"M{x + 11} {y - 19}l8 8m0-8l-8 8")
            else:
                strokes.append(f"M{x - 5.5} {y - 5.5}l11 11m0-11l-11 11")
        shape = f'd="{"".join(strokes)}" stroke-linecap="round"'
        halo = f'<path {shape} stroke="{_LIGHT}" stroke-width="5.5"/>'  # for one on an arrow
        return f'{halo}<path {shape} stroke="{_FORBIDDEN}" stroke-width="3"/>'

    def arrows(self, pairs: list[_SquarePair], colour: str, dashed: bool = False) -> str:
        marks = "".join(
            (self._arch if self.is_castling(pair) else self._arrow)(pair, colour, dashed)
            for pair in pairs
        )
        return f'<g fill="{colour}" opacity=".85">{marks}</g>' if pairs else ""

    def is_castling(self, pair: _SquarePair) -> bool:
        mover, met = (self._pieces.get(square, "") for square in pair)
        if self._chess960:
            return mover + met in ("KR", "kr") and pair[0] // 8 == pair[1] // 8
        return mover in ("K", "k") and abs(pair[0] - pair[1]) == 2

    def _arch(self, pair: _SquarePair, colour: str, dashed: bool = False) -> str:
        """Castling is an arch, to stand out from the king's and rook's moves along the rank."""
        (x, y), (to_x, _) = self._centre(pair[0]), self._centre(pair[1])
        span = round(abs(to_x - x))
        return (
            f'<g transform="translate({x} {y}) scale({1 if to_x > x else -1} 1)">'
            f'<path d="M8-18C20-84 {span}-84 {span}-20" fill="none" {_shaft(colour, dashed)}/>'
            f'<path d="M{span}-5l-10-16h20z"/></g>'
        )

    def _arrow(self, pair: _SquarePair, colour: str, dashed: bool) -> str:
        (x, y), (to_x, to_y) = self._centre(pair[0]), self._centre(pair[1])
        angle = math.degrees(math.atan2(to_y - y, to_x - x))
        tip = math.hypot(to_x - x, to_y - y) + (-5 if pair[1] in self._pieces else 3)
        head, wing = (13, 7.5) if dashed else (16, 10)
        return (
            f'<g transform="translate({x} {y}) rotate({angle:.1f})">'
            f'<path d="M14 0H{tip - head + 1:.1f}" {_shaft(colour, dashed)}/>'
            f'<path d="M{tip:.1f} 0l-{head} {wing}v-{2 * wing}z"/></g>'
        )
