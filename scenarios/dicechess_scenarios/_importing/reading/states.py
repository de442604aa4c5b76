"""State maps: a snapshot after each roll and each micro-move, gathered into turns."""

from dicechess import parse_square

from ..record import RecordedPosition, RecordedTurn
from .field_names import Fields
from .item import Item
from .reader import RecordReader
from .values import member, read_moves

_READ = frozenset(("dice", "offers", "choice", "moves"))


def turns_of_states(states: Item, reader: RecordReader) -> list[RecordedTurn]:
    gathering, game = _TurnBuilder(reader), reader.place
    for state in states.children():
        reader.place = f"{game}, state {state.keys[-1]}"
        fields = reader.names.fields_of(state if isinstance(state.value, dict) else state.empty())
        if fields.given("position", "after"):
            gathering.add(fields)
        else:
            reader.missing(fields, "this state has no position", "position")
    reader.place = game
    return gathering.finish()


class _TurnBuilder:
    def __init__(self, reader: RecordReader) -> None:
        self.reader = reader
        self.turns: list[RecordedTurn] = []
        self._board: RecordedPosition | None = None
        self._mover: bool | None = None  # of the last turn
        self._rolls: list[list[object]] = []  # each turn's dice, as the file spells them

    def finish(self) -> list[RecordedTurn]:
        """After a declined double, the last states still show the dice of the turn before."""
        if len(self._rolls) > 1 and self._rolls[-1] == self._rolls[-2] and not self.turns[-1].moves:
            self.turns[-1].moves = None
        return self.turns

    def add(self, fields: Fields) -> None:
        reader, before = self.reader, self._board
        shown = fields.given("position", "after")
        reader.require_all_read(fields, shown, roles=_READ)
        board = self._board = reader.position(shown)
        dice, given = reader.dice(fields), fields.given("moves")
        move = reader.parsed(given, read_moves) if given else ""
        if board is None or dice is None or not reader.is_valid:
            return
        side = board.position.side_to_move
        if not move:
            self._roll(fields, board, dice or board.position.dice)
        elif before is None:
            reader.error(fields.item, "the first state has a move", "begin with the roll")
        else:
            self._move(fields, before, board, dice, move)
            if side != self._mover and _has_unused_dice(fields):  # it shows the next roll already
                self._begin(fields, board, dice, side)

    def _roll(self, fields: Fields, board: RecordedPosition, dice: tuple[int, ...]) -> None:
        side = board.position.side_to_move
        if dice and side != self._mover:
            self._begin(fields, board, dice, side)
        elif dice and not self.turns[-1].moves:  # the last state still showed the old dice
            self.turns[-1].dice, self._rolls[-1] = dice, _spelling(fields)
        self._shows(board)

    def _shows(self, board: RecordedPosition) -> None:
        if self.turns:
            self.turns[-1].midway += ((self.turns[-1].moves or "", board.position),)

    def _move(
        self,
        fields: Fields,
        before: RecordedPosition,
        after: RecordedPosition,
        dice: tuple[int, ...],
        move: str,
    ) -> None:
        piece = before.position.piece_at(parse_square(move[:2]))
        mover = piece.isupper() if piece else before.position.side_to_move
        if mover != self._mover:
            if not dice:
                self.reader.missing(fields, "the dice are missing", "dice")
                return
            self._begin(fields, before, dice, mover)
        turn = self.turns[-1]
        if turn.after:
            self._shows(turn.after)
        turn.moves, turn.after, turn.may_lag = f"{turn.moves} {move}".strip(), after, True

    def _begin(
        self, fields: Fields, board: RecordedPosition, dice: tuple[int, ...], mover: bool
    ) -> None:
        self._mover = mover
        if board.position.winner is None or not self.turns:
            number, line = len(self.turns) + 1, fields.item.line
            self.turns.append(RecordedTurn(number, line, dice, "", before=board))
            self._rolls.append(_spelling(fields) or [number])


def _spelling(fields: Fields) -> list[object]:
    dice = fields.given("dice")
    listed = dice.value if dice and isinstance(dice.value, list) else []
    return [member(die, "value") for die in listed]


def _has_unused_dice(fields: Fields) -> bool:
    """Whether the state marks each of its dice as not used."""
    dice = fields.given("dice")
    listed = dice.value if dice and isinstance(dice.value, list) else [None]
    return all(member(die, "used") is False for die in listed)
