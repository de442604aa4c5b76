"""One game record. Only the position, the dice and the moves are read, so no name gets out."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from dicechess import STARTING_DFEN, DiceChessError, Position, normalize_turn, parse_dice

from .._base import quoted
from .._jsonc import Node
from .._model import meant_field

_TURN_SHAPE = 'a turn looks like {"dice": [1, 1, 2], "moves": ["d2d4", "c2c4", "g1f3"]}'
_RECORD_SHAPE = 'a game record is an object with a list under "turns"'


@dataclass(frozen=True)
class RecordedTurn:
    number: int
    line: int
    dice: tuple[int, ...]
    moves: str


@dataclass(frozen=True)
class Record:
    number: int
    start: Position
    turns: tuple[RecordedTurn, ...]


class Source(Protocol):
    """The file in which a record stands."""

    def line_of(self, offset: int) -> int: ...
    def report(self, offset: int, cause: str, hint: str | None, field: str | None) -> None: ...
    def position(self, dfen: Any, offset: int, field: str | None) -> Position | None: ...


class RecordReader:
    """Reads a record to its end, so that one run reports everything wrong with it."""

    def __init__(self, source: Source, number: int) -> None:
        self.source = source
        self.number = number
        self.place = f"game {number}"
        self.is_sound = True

    def read(self, node: Node) -> Record | None:
        listed = self.member(node, "turns")
        if listed is None or not isinstance(listed.value, list | None):
            if self.is_sound:
                self.refuse(listed or node, "there is no list of turns", _RECORD_SHAPE)
            return None
        start = self.read_start(node)
        turns = []
        for number, child in enumerate(listed.children, 1):
            self.place = f"game {self.number}, turn {number}"
            rolled = start.dice if start and number == 1 else ()
            if turn := self.read_turn(child, number, rolled, last=number == len(listed.children)):
                turns.append(turn)
        return Record(self.number, start, tuple(turns)) if start and self.is_sound else None

    def read_start(self, record: Node) -> Position | None:
        node = self.member(record, "initial_fen")
        if node is None or _is_blank(node) or node.value == "startpos":
            return Position.from_dfen(STARTING_DFEN)
        return self.source.position(node.value, node.head, f"{self.place}, initial_fen")

    def read_turn(
        self, node: Node, number: int, rolled: tuple[int, ...], *, last: bool
    ) -> RecordedTurn | None:
        """``rolled`` holds the dice that the initial position gives this turn, if any."""
        if not isinstance(node.value, dict):
            self.refuse(node, f"{quoted(node.value)} is not a turn", _TURN_SHAPE)
            return None
        line = self.source.line_of(node.start)
        dice, moves = self.member(node, "dice"), self.member(node, "moves")
        played = self.read_moves(moves) if moves and not _is_blank(moves) else ""
        if dice and not _is_blank(dice):
            roll = self.parsed(dice, _read_dice) or ()
            if roll and rolled and roll != rolled:
                self.refuse(dice, "these dice are not those in initial_fen", "give them once")
            return RecordedTurn(number, line, roll, played)
        if rolled:
            return RecordedTurn(number, line, rolled, played)
        if played or not last:  # a game may end before the last roll
            self.refuse(node, "the dice are missing", _TURN_SHAPE)
        return None

    def read_moves(self, node: Node) -> str:
        moves = node.children if isinstance(node.value, list) else [node]
        return " ".join(self.parsed(move, normalize_turn) or "" for move in moves).strip()

    def parsed(self, node: Node, parse: Callable[[Any], Any]) -> Any:
        if isinstance(node.value, dict):  # the engine would go through its keys
            self.refuse(node, "an object stands where dice or moves should be", _TURN_SHAPE)
            return None
        try:
            return parse(node.value)
        except DiceChessError as error:
            self.refuse(node, error.cause, error.hint)
            return None

    def member(self, node: Node, name: str) -> Node | None:
        """A field, in any case style. A near miss is refused: to ignore it would misread."""
        if exact := node.member(name):
            return exact
        for child in node.children:
            key = child.key or ""
            if key.lower().replace("_", "") == name.replace("_", ""):
                return child
            if isinstance(child.value, str | list) and meant_field(key, (name,)):
                self.refuse(child, f"unknown field {quoted(key)}", f"did you mean {name}?")
        return None

    def refuse(self, node: Node, cause: str, hint: str | None) -> None:
        self.is_sound = False
        self.source.report(node.head, cause, hint, self.place)


def _read_dice(value: Any) -> tuple[int, ...]:
    """Data frames export a die as 4.0."""
    dice = value if isinstance(value, list) else [value]
    whole = [int(die) if isinstance(die, float) and die.is_integer() else die for die in dice]
    return parse_dice(whole if dice is value else whole[0])


def _is_blank(node: Node) -> bool:
    return node.value in (None, []) or (isinstance(node.value, str) and not node.value.strip())
