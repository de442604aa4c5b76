"""A board with moves drawn on it, as SVG that `sheets` puts in a file."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache

from dicechess import Position, parse_square
from dicechess.algebraic import pieces_of, play_by_hand

from .._text import describe
from .pieces import piece_shape

_SQUARE = 45
_SIDE = 8 * _SQUARE
MARGIN = 15
WIDTH = _SIDE + 2 * MARGIN
_MAX_ARROWS = 8  # more than this hide one another and the pieces
_LIGHT, _DARK, _FRAME = "#f1e6cf", "#c8aa85", "#4b3d2e"
_LEGAL, _FORBIDDEN, _DISPUTED, _TARGET = "#0f7050", "#c0282d", "#7a35c9", "#1d5fb8"

_SquarePair = tuple[int, int]


@dataclass
class Diagram:
    """A board's SVG elements, and its text for those who cannot see it."""

    elements: str
    markers: dict[str, str]  # the drawings that the elements refer to, by name
    alt: str
    address: str = field(default="", compare=False)  # in the catalog, once it is on a sheet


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
    return canvas.diagram(*tints, glow, canvas.targets(), canvas.pieces(), *marks)


def draw_after_turn(before: Position, turn: str, after: Position) -> Diagram:
    """Draw the position after a turn, with the turn's trail beneath the pieces."""
    canvas = _Canvas(after, before.side_to_move)
    pairs = _square_pairs(_trail(before, turn))
    trail = canvas.tint_origins(pairs, _LEGAL) + canvas.arrows(pairs, _LEGAL)
    return canvas.diagram(trail, canvas.targets(), canvas.pieces())


def _trail(position: Position, turn: str) -> Iterator[str]:
    """The turn's moves. Chess960 writes castling as a move to the rook, so give the king's own."""
    pieces = pieces_of(position)
    for move in turn.split():
        if play_by_hand(pieces, move, position.chess960).special == "castling":
            yield move[:2] + ("g" if move[2] > move[0] else "c") + move[3]
        else:
            yield move


@cache
def _squares(from_white: bool) -> str:
    order = 1 if from_white else -1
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
        f'<rect x="-{MARGIN}" y="-{MARGIN}" width="{WIDTH}" height="{WIDTH}" fill="{_FRAME}"/>'
        f'<path d="M0 0h360v360H0z" fill="{_LIGHT}"/>'
        f'<path d="{stripes}" fill="{_DARK}" fill-rule="evenodd"/>'
        f'<g font-family="system-ui,sans-serif" font-size="11" font-weight="600" '
        f'text-anchor="middle" fill="{_LIGHT}">{labels}</g>'
    )


def _circle(radius: float, style: str) -> str:
    return f'<circle cx="{_SQUARE / 2}" cy="{_SQUARE / 2}" r="{radius}" {style}/>'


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
        self._position = position
        self._pieces = position.piece_map()
        self._from_white = from_white
        self._markers: dict[str, str] = {}

    def _corner(self, square: int) -> tuple[int, int]:
        rank, file = divmod(square if self._from_white else 63 - square, 8)
        return file * _SQUARE, (7 - rank) * _SQUARE

    def _centre(self, square: int) -> tuple[float, float]:
        x, y = self._corner(square)
        return x + _SQUARE / 2, y + _SQUARE / 2

    def _stamp(self, name: str, drawing: str, squares: Collection[int]) -> str:
        """The drawing on each square, as the marker at the inner points of an unseen line.

        A browser copies the drawing for every `<use>`, which would make a sheet slow to open.
        """
        if not squares:
            return ""
        self._markers[name] = drawing
        points = " ".join("{} {}".format(*self._corner(square)) for square in sorted(squares))
        return f'<path marker-mid="url(#{name})" d="M0-1 {points}V-1"/>'

    def diagram(self, *layers: str) -> Diagram:
        side, top_left = ("white", "a8") if self._from_white else ("black", "h1")
        squares = self._stamp(side, _squares(self._from_white), [parse_square(top_left)])
        return Diagram("".join((squares, *layers)), self._markers, describe(self._position))

    def pieces(self) -> str:
        placed = defaultdict(list)
        for square, letter in self._pieces.items():
            placed[letter].append(square)
        return "".join(self._stamp(p, piece_shape(p), placed[p]) for p in sorted(placed))

    def targets(self) -> str:
        style = f'fill="none" stroke="{_TARGET}" stroke-width="2.5" stroke-dasharray="5 3.9"'
        return self._stamp("target", _circle(17, style), self._position.en_passant_targets)

    def glow(self, square: int) -> str:
        stops = "".join(
            f'<stop offset="{offset}" stop-color="{_FORBIDDEN}" stop-opacity="{opacity}"/>'
            for offset, opacity in ((0.55, 0.95), (1, 0))
        )
        gradient = f'<radialGradient id="glow">{stops}</radialGradient>'
        return self._stamp("check", gradient + _circle(26, 'fill="url(#glow)"'), [square])

    def tint_origins(self, pairs: list[_SquarePair], colour: str) -> str:
        corners = map(self._corner, sorted({origin for origin, _ in pairs}))
        outline = "".join(f"M{x} {y}h45v45h-45z" for x, y in corners)
        return f'<path d="{outline}" fill="{colour}" opacity=".3"/>' if pairs else ""

    def dots(self, pairs: list[_SquarePair], colour: str) -> str:
        ring = _circle(20, f'fill="none" stroke="{colour}" stroke-width="4"')
        dot = _circle(7, f'fill="{colour}"')
        reached = {destination for _, destination in pairs}
        marks = self._stamp(f"ring-{colour[1:]}", ring, reached & self._pieces.keys())
        marks += self._stamp(f"dot-{colour[1:]}", dot, reached - self._pieces.keys())
        arches = self.arrows([pair for pair in pairs if self.is_castling(pair)], colour)
        return f'<g opacity=".85">{marks}</g>{arches}' if pairs else ""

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
        return f'{halo}<path {shape} stroke="{_FORBIDDEN}" stroke-width="3"/>' if pairs else ""

    def arrows(self, pairs: list[_SquarePair], colour: str, dashed: bool = False) -> str:
        marks = "".join(
            (self._arch if self.is_castling(pair) else self._arrow)(pair, colour, dashed)
            for pair in pairs
        )
        return f'<g fill="{colour}" opacity=".85">{marks}</g>' if pairs else ""

    def is_castling(self, pair: _SquarePair) -> bool:
        mover, met = (self._pieces.get(square, "") for square in pair)
        if self._position.chess960:
            return mover + met in ("KR", "kr") and pair[0] // 8 == pair[1] // 8
        return mover in ("K", "k") and abs(pair[0] - pair[1]) == 2

    def _arch(self, pair: _SquarePair, colour: str, dashed: bool) -> str:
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
            f'<g transform="translate({x} {y}) rotate({angle:.4g})">'
            f'<path d="M14 0H{tip - head + 1:.0f}" {_shaft(colour, dashed)}/>'
            f'<path d="M{tip:.0f} 0l-{head} {wing}v-{2 * wing}z"/></g>'
        )
