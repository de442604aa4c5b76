"""Tells games, rows, positions and collections of them apart, by the roles of their fields."""

from collections.abc import Iterable, Iterator

from ..._base import MAX_NESTING
from ..log import ImportLog
from ..record import Record
from .field_names import FieldNames, Fields
from .games import EVENTS, record_of_events, record_of_game
from .item import Item
from .perft import PerftLine, record_of_perft, record_of_successors
from .reader import RecordReader
from .rows import POSITION_ROLES, continues, record_of_rows
from .values import looks_like_position

WANTED = 'give DFENs, one to a line, or game records with a list under "turns"'

_MAX_EVENTS = 200_000  # of one game, which is held in memory


class UnparsedGame:
    """Stands for a game that could not be parsed, so that later ones keep their numbers."""


class RecordFinder:
    def __init__(self, log: ImportLog, names: FieldNames, chess960: bool) -> None:
        self.log = log
        self.names = names
        self.chess960 = chess960
        self._games = 0
        self._positions = 0
        self._rows: list[Fields] = []  # of the game that is being gathered
        self._events: list[Item] = []  # likewise

    def records(self, items: Iterable[Item]) -> Iterator[Record]:
        for item in items:
            yield from filter(None, self._read(item))
            if self.log.is_full:
                return
        yield from filter(None, self._end_game())

    def _read(self, item: Item) -> Iterator[Record | None]:
        value = item.value
        if len(item.keys) > MAX_NESTING:
            self.log.error(item.line, None, f"nested deeper than the limit of {MAX_NESTING} levels")
        elif isinstance(value, dict):
            yield from self._object(item)
        elif isinstance(value, str):
            yield self._position(Fields(item.empty(), {}, []), item)
        elif isinstance(value, list) and value:
            for child in item.children():
                if not self.log.is_full:
                    yield from self._read(child)
        elif isinstance(value, PerftLine):
            reader = self._next_position()
            yield record_of_perft(item, self._positions, reader)
        elif isinstance(value, UnparsedGame):
            self._games += 1
        elif value == []:
            self.log.error(item.line, item.name or None, "the list is empty", WANTED)
        else:
            self.log.error(item.line, None, "this is neither a DFEN nor a game record", WANTED)

    def _object(self, item: Item) -> Iterator[Record | None]:
        first_key = next(iter(item.value), "")
        if looks_like_position(first_key):
            yield from self._book(item)
        elif first_key in EVENTS and len(item.value) == 1 and type(item[first_key].value) is dict:
            yield from self._event(item[first_key])
        else:
            yield from self._record(self.names.fields_of(item))

    def _record(self, fields: Fields) -> Iterator[Record | None]:
        roles, position = fields.roles, fields.given(*POSITION_ROLES)
        if "turns" in roles or "states" in roles:
            yield from self._end_game()
            reader = self._next_game()
            yield record_of_game(fields, self._games, reader)
        elif continues(self._rows, fields):
            self._rows.append(fields)
        elif "moves" in roles and ("dice" in roles or position):
            yield from self._end_game()
            self._rows.append(fields)
        elif position:
            yield self._position(fields, position)
        else:
            yield from self._wrapper(fields)

    def _wrapper(self, fields: Fields) -> Iterator[Record | None]:
        """An object that is no record holds some: under a name that we know, or as a map by id."""
        members = [*fields.roles.values(), *fields.others]
        held = [member for member in members if self._is_collection(member)]
        if not held and all(
            isinstance(member.value, dict) or looks_like_position(member.value)
            for member in members
        ):
            held = members
        if not held and (members or not fields.item.value):
            self._next_game().missing(fields, "there is no list of turns", "turns")
            return
        rest = fields._replace(others=[each for each in fields.others if each not in held])
        RecordReader(self.log, self.names, self.chess960).require_all_read(rest, *held)
        for collection in held:
            yield from self._read(collection)

    def _is_collection(self, member: Item) -> bool:
        """By its name, or because it is a game, or a list of games or positions."""
        if isinstance(member.value, list | dict) and self.names.role_of(member.name) == "games":
            return True
        is_list = isinstance(member.value, list) and member.value
        first = member[0] if is_list else member
        if not isinstance(first.value, dict):
            return bool(is_list) and looks_like_position(first.value)
        roles = self.names.fields_of(first).roles.keys()
        has_positions = is_list and "position" in roles and "moves" not in roles
        return bool(roles & {"turns", "states"} or has_positions)

    def _next_game(self) -> RecordReader:
        self._games += 1
        return RecordReader(self.log, self.names, self.chess960, f"game {self._games}")

    def _next_position(self) -> RecordReader:
        self._positions += 1
        return RecordReader(self.log, self.names, self.chess960)

    def _position(self, fields: Fields, given: Item) -> Record | None:
        reader = self._next_position()
        reader.note_variant(fields)
        if successors := fields.roles.get("successors"):
            reader.require_all_read(fields, given, successors)
            return record_of_successors(given, successors, self._positions, reader)
        if nodes := fields.given("nodes"):
            reader.require_all_read(fields, given, fields.given("dice"))
            if not (depth := fields.given("depth")):
                reader.missing(fields, "this perft count has no depth", "depth")
                return None
            dfen = str(given.value)
            if fields.given("dice") and (start := reader.start(given)):
                dfen = reader.moment(fields, 1, given).rolled(start).dfen()
            line = PerftLine(dfen, f"D{depth.value} {nodes.value}")
            return record_of_perft(given.with_value(line), self._positions, reader)
        if not (start := reader.start(given)):
            return None
        state = reader.state(fields, 1, given)
        if not reader.is_valid:
            return None
        record = Record(self._positions, state.rolled(start), [state], is_listed=True)
        record.title = str(title.value) if (title := fields.given("title")) else None
        return record

    def _book(self, book: Item) -> Iterator[Record | None]:
        """Each key is a position with its dice, and each value one turn or a choice of them."""
        yield from self._end_game()
        for dfen in book.value:
            for turn in _alternatives(book[dfen].value):
                row = {"fen": dfen} | (turn if isinstance(turn, dict) else {"moves": turn})
                self._rows = [self.names.fields_of(book[dfen].with_value(row))]
                yield from self._end_game()

    def _event(self, event: Item) -> Iterator[Record | None]:
        if event.name == "Snapshot" or len(self._events) >= _MAX_EVENTS:
            yield from self._end_game()
        self._events.append(event)
        if event.name == "GameEnded":
            yield from self._end_game()

    def _end_game(self) -> Iterator[Record | None]:
        rows, events, self._rows, self._events = self._rows, self._events, [], []
        if rows:
            reader = self._next_game()
            yield record_of_rows(rows, self._games, reader)
        if events:
            reader = self._next_game()
            yield record_of_events(events, self._games, reader)


def _alternatives(value: object) -> list[object]:
    """``["e2e4", "g1f3"]`` is one turn, and ``["e2e4 g1f3", "d2d4 g1f3"]`` is two."""
    if not isinstance(value, list):
        return [value]
    is_one = all(isinstance(move, str) and len(move.strip()) <= 7 for move in value)
    return [value] if is_one else value
