"""Whole games: a list of turns, a state map, or a server's events."""

from ..._base import quoted
from ..record import Record, RecordedTurn
from .field_names import Fields
from .item import Item
from .reader import RecordReader
from .states import turns_of_states

EVENTS = ("Snapshot", "DiceRolled", "TurnPlayed", "GameEnded")

_TURN_SHAPE = 'a turn looks like {"dice": [1, 1, 2], "moves": ["d2d4", "c2c4", "g1f3"]}'
_ENDING = ("result", "termination")


def record_of_game(fields: Fields, number: int, reader: RecordReader) -> Record | None:
    """A game's ``fen`` is its start, unless something else gives that. Then it is the end."""
    listed = fields.given("turns", "states") or fields.item.with_value([])
    if not isinstance(listed.value, list | dict):
        reader.field_error(listed, "there is no list of turns here", _TURN_SHAPE)
        return None
    given = (
        fields.given("start", "before") or _own_start(listed, reader) or fields.given("position")
    )
    now = fields.given("after", "position")
    if now and given and now.value == given.value and not fields.given("after"):
        now = None
    reader.note_variant(fields)
    start = reader.recorded_start(given)
    if "turns" in fields.roles:
        turns = _turns(listed, reader, start.position.dice if start else ())
    else:
        turns = turns_of_states(listed, reader)
    if now:
        end = reader.position(now)
        turns.append(RecordedTurn(len(turns), now.line, (), None, before=end, may_lag=True))
    reader.require_all_read(fields.without(*_ENDING), listed, given, now)
    if not start:
        return None
    record = Record(number, start.position, turns, start.has_clocks)
    record.result = reader.read_ending(fields, record)
    return record if reader.is_valid else None


def record_of_events(events: list[Item], number: int, reader: RecordReader) -> Record | None:
    """A snapshot's history begins at the usual start, and its own position is the one now."""
    game, turns = reader.place, list[RecordedTurn]()
    played, ending = 0, None
    for event in events:
        fields = reader.names.fields_of(event)
        reader.note_variant(fields)
        if (history := fields.given("turns")) and isinstance(history.value, list):
            turns += _turns(history, reader, ())
            played, fields = len(turns), fields.without("turns")
        reader.place = f"{game}, turn {played + 1}"
        if event.name == "GameEnded":
            reader.require_all_read(fields.without(*_ENDING))
            ending = fields
        elif event.name == "TurnPlayed":
            played += 1
            rolled = turns[-1].dice if turns and turns[-1].moves is None else ()
            turns.append(reader.turn(fields, played, rolled))
        else:
            now = fields.given("position", "before", "after", "start")
            turns.append(reader.state(fields, played + 1, now))
    start = (turns[0].before if turns else None) or reader.recorded_start(None)
    assert start
    record = Record(number, start.position, turns, start.has_clocks)
    if ending:
        record.result = reader.read_ending(ending, record)
    return record if reader.is_valid else None


def _own_start(listed: Item, reader: RecordReader) -> Item | None:
    """The position of the first turn or state."""
    first = next(iter(listed.children()), None)
    if first is None or not isinstance(first.value, dict):
        return None
    return reader.names.fields_of(first).given("before", "position", "start")


def _turns(listed: Item, reader: RecordReader, rolled: tuple[int, ...]) -> list[RecordedTurn]:
    game, items, turns = reader.place, listed.children(), []
    for number, item in enumerate(items, 1):
        reader.place = f"{game}, turn {number}"
        if isinstance(item.value, dict):
            fields = reader.names.fields_of(item)
            turns.append(reader.turn(fields, number, rolled, last=number == len(items)))
        else:
            reader.error(item, f"{quoted(item.value)} is not a turn", _TURN_SHAPE)
        rolled = ()
    reader.place = game
    return turns
