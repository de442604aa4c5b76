"""Reads the parts that all shapes share: a position, a roll, a turn."""

import re
from collections.abc import Callable
from typing import Any, TypeVar

from dicechess import STARTING_DFEN, DfenError, DiceChessError, Position, dfen_warnings

from ..._base import quoted
from ..._model import intended_field
from ..log import ImportLog
from ..record import RecordedPosition, RecordedTurn
from .field_names import Fields, normalised_name
from .item import Item
from .values import (
    looks_like_moves,
    looks_like_position,
    member,
    read_dice,
    read_moves,
    side_of,
    whole_number,
    winner_of,
)

TURN_SHAPE = 'a turn looks like {"dice": [1, 1, 2], "moves": ["d2d4", "c2c4", "g1f3"]}'

_T = TypeVar("_T")
_USUAL_NAMES = {"dice": "dice", "moves": "moves", "turns": "turns", "start": "initial_fen"}
_FOUR_FIELDS = re.compile(r"[\w/]+ [wb] [\w-]+ [\w-]+", re.ASCII)
_HAS_CLOCKS = re.compile(r"\s\d+\s+\d+(?:\s|$)")
_RIGHTS_BY_FILE = re.compile(r"\s[wb]\s+[KQkq]*[A-Ha-h]")
_NOT_PLAYED = re.compile(r"expect|legal|good|bad|forbid|accept|candidate")


class RecordReader:
    """Reads one record to its end, so that one run reports everything wrong with it."""

    def __init__(self, log: ImportLog, place: str | None, chess960: bool) -> None:
        self.log = log
        self.place = place
        self.chess960 = chess960
        self._errors_before = log.error_count

    @property
    def is_valid(self) -> bool:
        return self.log.error_count == self._errors_before

    def error(self, item: Item, cause: str, hint: str | None = None) -> None:
        self.log.error(item.line, self.place, cause, hint)

    def field_error(self, item: Item, cause: str, hint: str | None = None) -> None:
        self.log.error(item.line, self._place_of(item), cause, hint)

    def _place_of(self, item: Item) -> str | None:
        return ", ".join(filter(None, (self.place, item.name))) or None

    def parsed(self, item: Item, parse: Callable[[Any], _T]) -> _T | None:
        try:
            return parse(item.value)
        except DiceChessError as error:
            cause = f"{error.cause}, in {quoted(item.name)}" if item.name else error.cause
            self.error(item, cause, error.hint)
            return None

    def note_variant(self, fields: Fields) -> None:
        if variant := fields.given("variant"):
            said = str(variant.value).lower()
            is_flag = "960" in variant.name and said in ("true", "1")
            self.chess960 |= is_flag or "960" in said or "fischer" in said

    def position(self, item: Item | None) -> RecordedPosition | None:
        if item is None:
            return None
        text = member(item.value, "fen", "dfen")
        text = STARTING_DFEN if text == "startpos" else text
        try:
            # With its clocks, a FEN takes the engine's quick reader.
            is_bare = isinstance(text, str) and _FOUR_FIELDS.fullmatch(text)
            position = self._from_dfen(f"{text} 0 1" if is_bare else text)
        except DfenError as error:
            self.field_error(item, f"{error.field}: {error.cause}", error.hint)
            return None
        return RecordedPosition(position, not is_bare and bool(_HAS_CLOCKS.search(text)))

    def _from_dfen(self, text: Any) -> Position:
        try:
            return Position.from_dfen(text, chess960=self.chess960)
        except DfenError:
            if self.chess960 or not _RIGHTS_BY_FILE.search(str(text)):
                raise
        self.chess960 = True  # only Chess960 names castling rights by file
        return Position.from_dfen(text, chess960=True)

    def start(self, item: Item | None) -> Position | None:
        """Where play begins. A dropped right or target gets a warning only here."""
        if item is None:
            return Position.from_dfen(STARTING_DFEN, chess960=self.chess960)
        if self.chess960 and (number := whole_number(item.value)) is not None:
            return self.parsed(item, lambda _: Position.chess960_start(number))
        recorded, text = self.position(item), member(item.value, "fen", "dfen")
        if recorded and text != "startpos" and recorded.position.dfen() != text:
            causes = dfen_warnings(text, chess960=self.chess960)
            hint = " (for Chess960, give --chess960)" if _suits_chess960(text, causes) else ""
            for cause in causes:
                self.log.warn("dropped", item.line, self._place_of(item), cause + hint)
        return recorded.position if recorded else None

    def dice(self, fields: Fields) -> tuple[int, ...] | None:
        """The dice in hand; empty if none are given, and None if they cannot be read."""
        if dice := fields.given("dice"):
            return self.parsed(dice, read_dice)
        offers, choice = fields.given("offers"), fields.given("choice")
        if not (offers and choice):
            return ()
        index = whole_number(choice.value)
        if not isinstance(offers.value, list) or index not in range(len(offers.value)):
            self.field_error(choice, "this is none of the offers", "they are counted from 0")
            return None
        return self.parsed(offers[index or 0], read_dice)

    def roll(self, fields: Fields, rolled: tuple[int, ...], where: str) -> tuple[int, ...] | None:
        """Like `dice`, but the DFEN in the field ``where`` may also give them."""
        dice = self.dice(fields)
        if dice and rolled and dice != rolled:
            self.error(fields.item, f"these dice are not those in {where}", "give them once")
        return rolled if dice == () else dice

    def turn(
        self, fields: Fields, number: int, start: tuple[Position, str] | None, *, last: bool
    ) -> RecordedTurn | None:
        """``start`` is the game's position and its field, if this turn is the first."""
        errors = self.log.error_count
        self.check_unknown_fields(fields, "dice", "moves")
        given = fields.given("before", "position", "start")
        before = self.position(given)
        holder, where = (before.position, given.name) if before and given else start or (None, "")
        dice = self.roll(fields, holder.dice if holder else (), where)
        moves = fields.given("moves")
        played = (self.parsed(moves, read_moves) if moves else "") or ""
        after, side = self.position(fields.given("after")), self._side(fields.given("side"))
        if dice:
            return RecordedTurn(number, fields.item.line, dice, played, side, before, after)
        # A game may end before its last roll, but then the record says so with an empty field.
        if errors == self.log.error_count and (played or not last or "dice" not in fields.roles):
            self.missing_dice_error(fields, TURN_SHAPE)
        return None

    def missing_dice_error(self, fields: Fields, hint: str) -> None:
        cause = "the dice are missing"
        if fields.others and "dice" not in fields.roles:
            cause += f", and no field is known as {' or '.join(map(quoted, fields.others[:8]))}"
        self.error(fields.item, cause, hint)

    def _side(self, item: Item | None) -> bool | None:
        side = side_of(item.value) if item else None
        if item and side is None:
            cause = f"{quoted(item.value)} is not white or black, so the side is not compared"
            self.log.warn("side", item.line, self._place_of(item), cause)
        return side

    def check_unknown_fields(self, fields: Fields, *wanted: str) -> None:
        """Report an unknown field that seems to hold a part that the record lacks."""
        if not fields.others:
            return
        lacking = tuple(_USUAL_NAMES[role] for role in wanted if role not in fields.roles)
        for key in fields.others:
            value = fields.item.value[key]
            if not isinstance(value, str | list | dict) or key.startswith(("_", "$", "x-")):
                continue
            is_position = looks_like_position(value)
            meant = intended_field(key, lacking) if lacking else None
            if "initial_fen" in lacking and is_position:
                meant = "initial_fen"
            elif "moves" in lacking and looks_like_moves(value) and not is_expectation(key):
                meant = "moves"
            if meant:
                hint = f"did you mean {meant}?"
                self.error(fields.item[key], f"unknown field {quoted(key)}", hint)
            elif is_position:
                cause = f"the position in {quoted(key)} is not compared: call it fen or fen_after"
                self.log.warn(f"field {key}", fields.item[key].line, self.place, cause)


def is_expectation(key: str) -> bool:
    return bool(_NOT_PLAYED.search(normalised_name(key)))


def _suits_chess960(text: str, warnings: list[str]) -> bool:
    return bool(warnings) and not dfen_warnings(text, chess960=True)


def winner_in(fields: Fields) -> bool | None:
    return winner_of(fields.roles["winner"].value) if "winner" in fields.roles else None
