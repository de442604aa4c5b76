"""Reads the parts that all shapes share: a position, a roll, a turn, a result."""

import re
from collections.abc import Callable
from typing import Any, TypeVar

from dicechess import STARTING_DFEN, DfenError, DiceChessError, Position, dfen_warnings

from ..._base import quoted
from ..._protocol import turns_of_tree
from ..log import ImportLog
from ..record import Record, RecordedPosition, RecordedResult, RecordedTurn
from .field_names import FieldNames, Fields, normalised_name
from .item import Item
from .unread import claims_in
from .values import member, read_dice, read_flag, read_moves, read_result, read_side, whole_number

_T = TypeVar("_T")
_FOUR_FIELDS = re.compile(r"[\w/]+ [wb] [\w-]+ [\w-]+", re.ASCII)
_HAS_CLOCKS = re.compile(r"\s\d+\s+\d+(?:\s|$)")
_RIGHTS_BY_FILE = re.compile(r"\s[wb]\s+[KQkq]*[A-Ha-h]")
_MAX_NAMES_SHOWN = 12
# Roles that claim nothing. In a game, a depth and nodes are those of a bot's search.
_LABELS = frozenset(("game", "games", "number", "variant", "title", "depth", "nodes"))
_READ_IN_A_TURN = frozenset(("dice", "offers", "choice", "side", "tree", "legal", "pass"))
# Chess tools and Dice Chess servers both have names for the usual layout.
_USUAL_VARIANTS = frozenset(
    ("dice", "dicechess", "standard", "normal", "chess", "classic", "classical", "fromposition")
)
_KING_IS_TAKEN = {"kingcaptured": True, "kingcapture": True}
_KING_IS_TAKEN |= dict.fromkeys(
    ("resign", "resignation", "timeout", "draw", "drawagreement", "doubledeclined"), False
)


class RecordReader:
    """Reads one record to its end, so that one run reports everything wrong with it."""

    def __init__(self, log: ImportLog, names: FieldNames, chess960: bool, place: str = "") -> None:
        self.log = log
        self.names = names
        self.chess960 = chess960
        self.place = place
        self._errors_before = log.error_count

    @property
    def is_valid(self) -> bool:
        return self.log.error_count == self._errors_before

    def error(self, item: Item, cause: str, hint: str | None = None) -> None:
        self.log.error(item.line, self.place or None, cause, hint)

    def field_error(self, item: Item, cause: str, hint: str | None = None) -> None:
        self.log.error(item.line, self._place_of(item), cause, hint)

    def _place_of(self, item: Item) -> str | None:
        return ", ".join(filter(None, (self.place, item.name))) or None

    def parsed(self, item: Item | None, parse: Callable[[Any], _T]) -> _T | None:
        if item is None:
            return None
        try:
            return parse(item.value)
        except DiceChessError as error:
            cause = f"{error.cause}, in {quoted(item.name)}" if item.name else error.cause
            if error.hint or not item.name:
                self.error(item, cause, error.hint)
            else:
                hint = f"{_options({item.name: 'ignore'})} leaves it unchecked"
                self.log.repeated_error(item.line, self.place or None, cause, hint)
            return None

    def missing(self, fields: Fields, cause: str, role: str = "ROLE") -> None:
        """Report a part that the record lacks, with the fields that it has."""
        found = ", ".join(map(quoted, list(fields.item.value)[:_MAX_NAMES_SHOWN]))
        cause += f" among the fields {found}" if found else ""
        hint = _options(self._unknown_claims(fields, fields.others)) or f"--map {role}=FIELD"
        self.log.repeated_error(fields.item.line, self.place or None, cause, f"try {hint}")

    def require_all_read(
        self, fields: Fields, *read: Item | None, roles: frozenset[str] = frozenset()
    ) -> None:
        """Refuse each claim that is neither one of the ``read`` fields nor has one of ``roles``."""
        claims = self._unknown_claims(fields, fields.others) if fields.others else {}
        values_read = [item.value for item in read if item]
        for role, item in fields.roles.items():
            if role in _LABELS:
                if not _is_label(role, item.value) and item not in read:
                    claims |= self._unknown_claims(fields, [item])
            elif not (role in roles or item.is_blank or item.value in values_read):
                claims[item.name] = "ignore"
        if claims:
            cause = f"not read, and so not checked: {', '.join(map(quoted, claims))}"
            hint = f"try {_options(claims)}"
            if set(claims.values()) != {"ignore"}:
                hint += "; the role ignore leaves a field unchecked"
            self.log.repeated_error(fields.item.line, self.place or None, cause, hint)

    def _unknown_claims(self, fields: Fields, items: list[Item]) -> dict[str, str]:
        """The role to suggest for each, which is ``ignore`` if another field has it already."""
        return {
            path: "ignore" if fields.given(role) else role
            for item in items
            for path, role in claims_in(item, item.name, self.names)
        }

    def note_variant(self, fields: Fields) -> None:
        if variant := fields.given("variant"):
            read = read_flag if "960" in variant.name else _names_chess960
            self.chess960 |= bool(self.parsed(variant, read))

    def position(self, item: Item | None) -> RecordedPosition | None:
        if item is None:
            return None
        text = member(item.value, "fen", "dfen")
        text = STARTING_DFEN if text == "startpos" else text
        try:
            # With its clocks, a FEN takes the engine's quick reader.
            is_bare = isinstance(text, str) and _FOUR_FIELDS.fullmatch(text)
            position = Position.from_dfen(f"{text} 0 1" if is_bare else text, self.chess960)
        except DfenError as error:
            self.field_error(item, f"{error.field}: {error.cause}", error.hint)
            return None
        return RecordedPosition(position, not is_bare and bool(_HAS_CLOCKS.search(text)))

    def start(self, item: Item | None) -> Position | None:
        recorded = self.recorded_start(item)
        return recorded.position if recorded else None

    def recorded_start(self, item: Item | None) -> RecordedPosition | None:
        """Where play begins. A dropped right or target gets a warning only here."""
        if item is None:
            return RecordedPosition(Position.from_dfen(STARTING_DFEN, self.chess960), True)
        if self.chess960 and (number := whole_number(item.value)) is not None:
            position = self.parsed(item, lambda _: Position.chess960_start(number))
            return RecordedPosition(position, True) if position else None
        text = str(member(item.value, "fen", "dfen"))
        self.chess960 |= bool(_RIGHTS_BY_FILE.search(text)) and needs_chess960(text)
        recorded = self.position(item)
        self.chess960 |= bool(recorded and recorded.position.chess960)  # an address may say so
        if recorded and text != "startpos" and recorded.position.dfen() != text:
            for cause in dfen_warnings(text, chess960=self.chess960):
                suits = not self.chess960 and needs_chess960(text)
                hint = " (for Chess960, give --chess960)" if suits else ""
                self.log.warn("dropped", item.line, self._place_of(item), cause + hint)
        return recorded

    def dice(self, fields: Fields) -> tuple[int, ...] | None:
        """The dice in hand; empty if none are given, and None if they cannot be read."""
        given = fields.given("dice")
        dice = self.parsed(given, read_dice) if given else ()
        if not ((offers := fields.given("offers")) and (choice := fields.given("choice"))):
            return dice
        index = whole_number(choice.value)
        if not isinstance(offers.value, list) or index not in range(len(offers.value)):
            self.field_error(choice, "this is none of the offers", "they are counted from 0")
            return None
        chosen = self.parsed(offers[index or 0], read_dice)
        if dice and chosen and dice != chosen:
            self.field_error(choice, "this offer is not the dice that were played")
        return chosen

    def moment(self, fields: Fields, number: int, given: Item | None) -> RecordedTurn:
        """What a record says before any move: the position ``given``, side, dice and choices."""
        before, dice = self.position(given), self.dice(fields)
        rolled = before.position.dice if before else ()
        if given and dice and rolled and dice != rolled:
            self.error(fields.item, f"these dice are not those in {given.name}", "give them once")
        side = self.parsed(fields.given("side"), read_side)
        turn = RecordedTurn(number, fields.item.line, dice or rolled, None, side, before)
        if not fields.roles.keys().isdisjoint(("tree", "legal", "pass")):
            self._read_choices(fields, turn)
        return turn

    def _read_choices(self, fields: Fields, turn: RecordedTurn) -> None:
        tree, legal, is_pass = fields.given("tree"), fields.given("legal"), fields.given("pass")
        turn.tree = self.parsed(tree, lambda tree: frozenset(map(read_moves, turns_of_tree(tree))))
        if legal:
            listed = legal.children() if isinstance(legal.value, list) else [legal]
            turn.legal = tuple(self.parsed(each, read_moves) or "" for each in listed)
            cause = f"{quoted(legal.name)} is not taken for all the turns: each must only be legal"
            self.log.warn("legal", legal.line, None, cause)
        turn.is_pass = self.parsed(is_pass, read_flag)
        if (tree or legal or is_pass) and not turn.dice:
            self.missing(fields, "the turns on offer cannot be checked: there are no dice", "dice")

    def state(self, fields: Fields, number: int, given: Item | None) -> RecordedTurn:
        """A `moment` that is all that the object records."""
        self.require_all_read(fields, given, roles=_READ_IN_A_TURN)
        return self.moment(fields, number, given)

    def turn(
        self, fields: Fields, number: int, rolled: tuple[int, ...] = (), *, last: bool = False
    ) -> RecordedTurn:
        """``rolled`` is the roll that an earlier part of the record gave for this turn."""
        errors = self.log.error_count
        given, moves = fields.given("before", "position", "start"), fields.given("moves")
        after = fields.given("after")
        turn = self.moment(fields, number, given)
        if rolled and turn.dice and rolled != turn.dice:
            self.error(fields.item, "these dice are not those recorded earlier", "give them once")
        turn.dice = turn.dice or rolled
        turn.moves, turn.after = self.parsed(moves, read_moves) or "", self.position(after)
        # A game may end before its last roll, but then the record says so with an empty field.
        is_before_roll = last and "dice" in fields.roles and not (turn.moves or after)
        if not (turn.dice or is_before_roll) and errors == self.log.error_count:
            self.missing(fields, "the dice are missing", "dice")
        else:
            self.require_all_read(fields, given, moves, after, roles=_READ_IN_A_TURN)
        if not turn.dice:
            turn.moves = None
        return turn

    def read_ending(self, fields: Fields, record: Record) -> RecordedResult | None:
        """Note in the record what ended the game, and return the result."""
        if termination := fields.given("termination"):
            record.king_is_taken = _KING_IS_TAKEN.get(normalised_name(str(termination.value)))
        return self.parsed(fields.given("result"), read_result)


def _names_chess960(variant: object) -> bool:
    """Raises `DiceChessError` for a game that we do not know."""
    given = member(variant, "key", "name")
    name = normalised_name(str(given))
    if "960" in name or "fischer" in name:
        return True
    if name not in _USUAL_VARIANTS:
        raise DiceChessError(f"{quoted(given)} is not a variant such as standard or chess960")
    return False


def _is_label(role: str, value: object) -> bool:
    """Not so in ``"turn": "w"``, or in a ``"game"`` that holds the result."""
    if role == "number":
        return whole_number(value) is not None
    return not isinstance(value, list | dict)


def _options(claims: dict[str, str]) -> str:
    return " ".join(f"--map {role}={_as_argument(path)}" for path, role in claims.items())


def _as_argument(path: str) -> str:
    """Punctuation in a name does not matter, so a shell never needs quotes for it."""
    return re.sub(r"[^\w.]+", "_", path).strip("_")


def needs_chess960(fen: str) -> bool:
    """Whether the position has a castling right that only Chess960 can hold."""
    rights = []
    for chess960 in (False, True):
        try:
            rights.append(len(Position.from_dfen(fen, chess960).fen().split()[2].strip("-")))
        except DfenError:
            rights.append(0)
    return rights[1] > rights[0]
