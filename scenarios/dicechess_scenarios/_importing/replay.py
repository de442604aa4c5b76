"""Replaying a record, and checking each of its turns and recorded positions."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from dicechess import (
    KING,
    PIECE_LETTERS,
    ROOK,
    IllegalMoveError,
    Position,
    color_name,
    parse_square,
)

from .position_diff import clocks_differ, differences
from .record import Record, RecordedPosition, RecordedTurn


class AcceptedTurn(NamedTuple):
    """A legal turn, or, with no ``result``, the beginning of one during which the game ended."""

    recorded: RecordedTurn
    position: Position
    result: Position | None


@dataclass
class Rejection:
    game: int
    recorded: RecordedTurn
    position: Position
    message: str
    rule: str
    turns_left_out: int = 0  # later turns, whose positions cannot be known


class Mismatch(NamedTuple):
    """Something that the record says and the rules do not, with both versions."""

    subject: str
    recorded: str
    ours: str


@dataclass
class WrongResult:
    game: int
    recorded: RecordedTurn
    position: Position
    mismatches: list[Mismatch]


class ReplayWarning(NamedTuple):
    turn: RecordedTurn
    text: str


@dataclass
class Replay:
    accepted: list[AcceptedTurn] = field(default_factory=list)
    rejected: list[Rejection] = field(default_factory=list)
    wrong: list[WrongResult] = field(default_factory=list)
    warnings: dict[str, ReplayWarning] = field(default_factory=dict)  # the first of each kind


def replay(record: Record) -> Replay:
    return _Replayer(record).run()


class _Replayer:
    """When a recorded position differs from ours, the mistake may be in it or in the moves.

    So the game goes on from both positions until the record fits only one, and one mistake is
    reported once.
    """

    def __init__(self, record: Record) -> None:
        self.record = record
        self.result = Replay()
        self._boards = [record.start]  # none once the position cannot be known
        self._previous = record.start.end_turn()  # where the last turn began
        self._mismatches: list[Mismatch] = []

    def run(self) -> Replay:
        turns = self.record.turns or []
        for count, turn in enumerate(turns, 1):
            if turn.before and (turn.follows_gap or not self._boards):
                self._boards = [turn.before.position]
            elif not self._boards:
                self.result.rejected[-1].turns_left_out += 1
                continue
            elif turn.before:
                self._compare(turn.before, turn, "before")
            if _king_was_taken(self.record.start, self._boards[0]):
                message = f"the game was over: turn {turns[count - 2].number} captured the king"
                self._reject(turn, message, "king-capture").turns_left_out = len(turns) - count
                self._report_mismatches(turn)
                break
            self._play(turn, is_last=count == len(turns))
            self._report_mismatches(turn)
        return self.result

    def _play(self, turn: RecordedTurn, *, is_last: bool) -> None:
        played = self._legal_plays(turn)
        position = played[0].position if played else self._boards[-1].with_dice(turn.dice)
        if turn.side is not None and turn.side != position.side_to_move:
            sides = color_name(turn.side), color_name(position.side_to_move)
            self._mismatches.append(Mismatch("the side that plays", *sides))
        if position.is_draw:
            self._warn("draw", turn, "play goes on although the half-move clock has drawn the game")
        if not played:
            self._play_unfinished_or_illegal(turn, position, is_last=is_last)
            return
        self.result.accepted.append(played[0])
        self._previous, self._boards = position, [play.result for play in played if play.result]
        if turn.after:
            self._compare(turn.after, turn, "after", may_lag=turn.may_lag)
        if is_last and self.record.winner is not None and self._boards[0].winner is not None:
            claimed, winner = self.record.winner, position.side_to_move
            if claimed != winner and _king_was_taken(position, self._boards[0]):
                self._mismatches.append(Mismatch("the winner", *map(color_name, (claimed, winner))))

    def _legal_plays(self, turn: RecordedTurn) -> list[AcceptedTurn]:
        plays = []
        for board in self._boards:
            position = board.with_dice(turn.dice)
            with suppress(IllegalMoveError):
                plays.append(AcceptedTurn(turn, position, position.play(turn.moves)))
        if not plays and _promotes_on_the_king(self._boards[-1], turn.moves):
            move, turn.moves = turn.moves[-5:], turn.moves[:-1]
            cause = f"{move} is read as {move[:4]}: a pawn that takes the king does not promote"
            self._warn("suffix", turn, cause)
            return self._legal_plays(turn)
        return plays

    def _play_unfinished_or_illegal(
        self, turn: RecordedTurn, position: Position, *, is_last: bool
    ) -> None:
        """A turn that is not whole and legal: the game ended during it, or it is rejected."""
        was_handed_over = turn.after and turn.after.position.side_to_move != position.side_to_move
        may_end_mid_turn = is_last and self.record.may_end_mid_turn and not was_handed_over
        verdict = (
            position.explain_move(turn.moves) if may_end_mid_turn else position.explain(turn.moves)
        )
        after = _played_regardless(position, turn.moves)
        if verdict:
            self.result.accepted.append(AcceptedTurn(turn, position, None))
            self._warn("unfinished", turn, "the game breaks off before this turn is complete")
        else:
            self._reject(turn, verdict.message, verdict.rule)
        self._previous, self._boards = position, [after] if after else []
        if turn.after and verdict:
            self._compare(turn.after, turn, "after", may_lag=True)
        elif turn.after:
            self._boards.append(turn.after.position)

    def _compare(
        self, recorded: RecordedPosition, turn: RecordedTurn, when: str, *, may_lag: bool = False
    ) -> None:
        for board in self._boards:
            if not differences(self._previous, board, recorded, may_lag=may_lag):
                self._boards = [board]
                if "clocks" not in self.result.warnings and clocks_differ(board, recorded):
                    theirs, ours = (p.fen().split(" ", 4)[4] for p in (recorded.position, board))
                    cause = f"the clocks {when} the turn are {theirs}, and ours are {ours}"
                    self._warn("clocks", turn, f"{cause}; clocks do not count as a wrong result")
                return
        board = self._boards[0]
        changed = differences(self._previous, board, recorded, may_lag=may_lag)
        subject = f"the position {when} the turn ({', '.join(changed)})"
        self._mismatches.append(Mismatch(subject, recorded.position.fen(), board.fen()))
        lags = may_lag and recorded.position.side_to_move != board.side_to_move
        self._boards = [board, recorded.position.end_turn() if lags else recorded.position]

    def _reject(self, turn: RecordedTurn, message: str, rule: str) -> Rejection:
        self._previous = self._boards[-1].with_dice(turn.dice)
        rejection = Rejection(self.record.number, turn, self._previous, message, rule)
        self.result.rejected.append(rejection)
        return rejection

    def _report_mismatches(self, turn: RecordedTurn) -> None:
        if self._mismatches:
            wrong = WrongResult(self.record.number, turn, self._previous, self._mismatches)
            self.result.wrong.append(wrong)
            self._mismatches = []

    def _warn(self, kind: str, turn: RecordedTurn, text: str) -> None:
        self.result.warnings.setdefault(kind, ReplayWarning(turn, text))


def _promotes_on_the_king(position: Position, moves: str) -> bool:
    last = moves.rpartition(" ")[2]
    king = position.pieces(KING, not position.side_to_move)
    return len(last) == 5 and last[3] in "18" and bool(king >> parse_square(last[2:4]) & 1)


def _king_was_taken(start: Position, now: Position) -> bool:
    """Not the same as having a winner: a study may lack a king from the start."""
    side = now.side_to_move
    return bool(start.pieces(KING, side)) and not now.pieces(KING, side)


def _played_regardless(position: Position, moves: str) -> Position | None:
    """Where a rejected turn leads if each move is given the dice that it needs.

    None if one of them is not a chess move at all, since the position is then unknown.
    """
    for move in moves.split():
        letter = position.piece_at(parse_square(move[:2]))
        if letter is None:
            return None
        dice = [PIECE_LETTERS.index(letter.upper()), ROOK]  # the rook die allows castling
        try:
            position = position.with_dice(dice).begin_turn().play(move, False).position
        except IllegalMoveError:
            return None
    return position.end_turn()
