"""Recognises games, rows, positions and collections of them, and makes a record of each."""

from collections.abc import Iterable, Iterator

from dicechess import Position

from ..._base import MAX_NESTING, quoted
from ..log import ImportLog
from ..record import Record, RecordedTurn
from .field_names import Fields, fields_of, roles_of
from .item import Item
from .perft import PerftLine, record_of_perft
from .reader import TURN_SHAPE, RecordReader, is_expectation, winner_in
from .rows import POSITION_ROLES, continues, record_of_rows
from .states import turns_of_states
from .values import looks_like_position

WANTED = 'give DFENs, one to a line, or game records with a list under "turns"'

_RECORD_SHAPE = 'a game record is an object with a list under "turns"'


class UnparsedGame:
    """Stands for a game that could not be parsed, so that later ones keep their numbers."""


class RecordFinder:
    def __init__(self, log: ImportLog, chess960: bool) -> None:
        self.log = log
        self.chess960 = chess960
        self._games = 0
        self._positions = 0
        self._rows: list[Fields] = []  # of the game that is being gathered

    def records(self, items: Iterable[Item]) -> Iterator[Record]:
        for item in items:
            yield from filter(None, self._read(item))
            if self.log.is_full:
                return
        yield from filter(None, self._end_rows())

    def _read(self, item: Item) -> Iterator[Record | None]:
        value = item.value
        if len(item.keys) > MAX_NESTING:
            self.log.error(item.line, None, f"nested deeper than the limit of {MAX_NESTING} levels")
        elif isinstance(value, dict):
            yield from self._object(item)
        elif isinstance(value, str):
            yield self._position(fields_of(item.with_value({})), item)
        elif isinstance(value, list) and value:
            for child in item.children():
                if not self.log.is_full:
                    yield from self._read(child)
        elif isinstance(value, PerftLine):
            self._positions += 1
            yield record_of_perft(item, self._positions, self._reader(None))
        elif isinstance(value, UnparsedGame):
            self._games += 1
        elif value == []:
            self.log.error(item.line, item.name or None, "the list is empty", WANTED)
        else:
            self.log.error(item.line, None, "this is neither a DFEN nor a game record", WANTED)

    def _object(self, item: Item) -> Iterator[Record | None]:
        if looks_like_position(next(iter(item.value), None)):
            yield from self._book(item)
            return
        fields = fields_of(item)
        roles, position = fields.roles, fields.given(*POSITION_ROLES)
        if "turns" in roles or "states" in roles:
            yield from self._end_rows()
            yield self._game(fields)
        elif continues(self._rows, fields):
            self._rows.append(fields)
        elif "moves" in roles and ("dice" in roles or position):
            yield from self._end_rows()
            self._rows.append(fields)
        elif position and ("start" not in roles or "dice" in roles):
            yield self._position(fields, position)
        elif held := _collections_in(fields):
            for collection in held:
                yield from self._read(collection)
        else:
            yield self._game(fields)

    def _reader(self, place: str | None) -> RecordReader:
        return RecordReader(self.log, place, self.chess960)

    def _next_game(self) -> RecordReader:
        self._games += 1
        return self._reader(f"game {self._games}")

    def _position(self, fields: Fields, given: Item) -> Record | None:
        reader = self._reader(None)
        reader.note_variant(fields)
        reader.check_unknown_fields(fields, "dice", "moves")
        position = reader.start(given)
        dice = reader.roll(fields, position.dice, given.name) if position else None
        if dice == ():
            reader.error(given, "the position has no dice", "end the DFEN with them, as in 0 1 PN")
        for key in filter(is_expectation, fields.others):
            cause = f"{quoted(key)} is not taken for one of our expectations"
            self.log.warn("expectation", fields.item[key].line, None, cause)
        if not (position and dice and reader.is_valid):
            return None
        self._positions += 1
        return Record(self._positions, position.with_dice(dice))

    def _book(self, book: Item) -> Iterator[Record | None]:
        """Each key is a position with its dice, and each value one turn or a choice of them."""
        yield from self._end_rows()
        for dfen in book.value:
            for turn in _alternatives(book[dfen].value):
                row = {"fen": dfen} | (turn if isinstance(turn, dict) else {"moves": turn})
                yield self._game_of_rows([fields_of(book[dfen].with_value(row))])

    def _game(self, fields: Fields) -> Record | None:
        if (details := fields.given("details")) and isinstance(details.value, dict):
            fields = fields._replace(roles=fields_of(details).roles | fields.roles)
        reader, listed = self._next_game(), fields.roles.get("turns") or fields.roles.get("states")
        if listed is None or not isinstance(listed.value, list | dict | None):
            reader.check_unknown_fields(fields, "turns")
            if reader.is_valid:
                names = ", ".join(map(quoted, list(fields.item.value)[:8]))
                among = f" among the fields {names}" if names and not listed else ""
                reader.error(
                    listed or fields.item, f"there is no list of turns{among}", _RECORD_SHAPE
                )
            return None
        reader.note_variant(fields)
        given = fields.given("start", "before", "position")
        start = reader.start(given)
        listed = listed.with_value(listed.value or [])
        if "turns" in fields.roles:
            begun = (start, given.name) if start and given else None
            turns = self._turns(listed.children(), reader, begun)
        else:
            turns = turns_of_states(listed, reader)
        reader.place = f"game {self._games}"
        first = turns[0].before if turns else None
        reader.check_unknown_fields(fields, *(() if given or first else ("start",)))
        is_unsure = given is not None and given is fields.roles.get("position")
        if first and (is_unsure or not given):
            start, is_unsure = first.position, False
        final = reader.position(fields.given("after"))
        if final and turns and not turns[-1].after:
            turns[-1].after, turns[-1].may_lag = final, True
        if not (start and reader.is_valid):
            return None
        return Record(self._games, start, turns, winner_in(fields), start_may_be_end=is_unsure)

    def _turns(
        self, items: list[Item], reader: RecordReader, start: tuple[Position, str] | None
    ) -> list[RecordedTurn]:
        turns = []
        for number, item in enumerate(items, 1):
            reader.place = f"game {self._games}, turn {number}"
            if not isinstance(item.value, dict):
                reader.error(item, f"{quoted(item.value)} is not a turn", TURN_SHAPE)
            elif turn := reader.turn(fields_of(item), number, start, last=number == len(items)):
                turns.append(turn)
            start = None
        return turns

    def _end_rows(self) -> Iterator[Record | None]:
        rows, self._rows = self._rows, []
        if rows:
            yield self._game_of_rows(rows)

    def _game_of_rows(self, rows: list[Fields]) -> Record | None:
        reader = self._next_game()
        return record_of_rows(rows, self._games, reader)


def _collections_in(fields: Fields) -> list[Item]:
    """What a wrapper holds: under names that we know, or else as a map by id."""
    members = [fields.item[key] for key in fields.item.value]
    if known := [member for member in members if _is_collection(member)]:
        return known
    is_map = all(isinstance(m.value, dict) or looks_like_position(m.value) for m in members)
    return members if is_map else []


def _is_collection(member: Item) -> bool:
    if isinstance(member.value, dict) and {"turns", "states"} & fields_of(member).roles.keys():
        return True
    return isinstance(member.value, list | dict) and "entries" in roles_of(member.name)


def _alternatives(value: object) -> list[object]:
    """``["e2e4", "g1f3"]`` is one turn, and ``["e2e4 g1f3", "d2d4 g1f3"]`` is two."""
    if not isinstance(value, list):
        return [value]
    is_one = all(isinstance(move, str) and len(move.strip()) <= 7 for move in value)
    return [value] if is_one else value
