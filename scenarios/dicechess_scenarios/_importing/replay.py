"""Replaying a record, and checking each of its turns and recorded positions."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from dicechess import (
    KING,
    PIECE_LETTERS,
    ROOK,
    WHITE,
    IllegalMoveError,
    Position,
    color_name,
    parse_square,
)

from .._variants import Variant
from .claims import CLOCKS, Mismatch, differences, king_was_taken, wrong_choices, wrong_ending
from .record import Record, RecordedPosition, RecordedTurn


class AcceptedTurn(NamedTuple):
    """A legal turn, or, with no ``result``, the beginning of one during which the game ended."""

    recorded: RecordedTurn
    position: Position
    result: Position | None

    @property
    def moves(self) -> str:
        return self.recorded.moves or ""


@dataclass
class Rejection:
    game: int
    recorded: RecordedTurn
    position: Position
    message: str
    rule: str
    turns_left_out: int = 0  # later turns, whose positions cannot be known


@dataclass
class WrongResult:
    game: int
    recorded: RecordedTurn
    position: Position
    mismatches: list[Mismatch]
    is_listed: bool = False  # then ``game`` is the number of a position


class ReplayWarning(NamedTuple):
    turn: RecordedTurn
    text: str


@dataclass
class Replay:
    accepted: list[AcceptedTurn] = field(default_factory=list)
    rejected: list[Rejection] = field(default_factory=list)
    wrong: list[WrongResult] = field(default_factory=list)
    warnings: dict[str, ReplayWarning] = field(default_factory=dict)  # the first of each kind


def replay(record: Record, variant: Variant) -> Replay:
    return _Replayer(record, variant).run()


class _Replayer:
    """When a recorded position differs from ours, the mistake may be in it or in the moves.

    So the game goes on from both positions until the record fits only one, and one mistake is
    reported once.
    """

    def __init__(self, record: Record, variant: Variant) -> None:
        self.record = record
        self.variant = variant
        self.result = Replay()
        self._knows_clocks = record.has_clocks
        self._boards = [record.start]  # none once the position cannot be known
        self._previous = record.start.end_turn()  # where the last turn began
        self._mismatches: list[Mismatch] = []

    def run(self) -> Replay:
        turns = self.record.turns
        played = [turn for turn in turns if turn.moves is not None]
        results = {(WHITE, self.record.result)} if self.record.result else set()
        for index, turn in enumerate(turns):
            if turn.before and (turn.follows_gap or not self._boards):
                self._boards, self._knows_clocks = [turn.before.position], turn.before.has_clocks
            elif not self._boards:
                self.result.rejected[-1].turns_left_out += turn.moves is not None
                continue
            elif turn.before:
                is_end = turn.may_lag and turn.moves is None
                self._compare(turn.before, turn, "after" if is_end else "before")
            if turn.moves is None:
                self._check_offer(turn, turn.rolled(self._boards[-1]))
            elif king_was_taken(self.record.start, self._boards[0]):
                self._reject_after_the_end(turn, turns[index + 1 :])
                break
            else:
                self._play(turn, turn.moves, is_last=turn is played[-1])
            if turn.result:
                mover = self._boards[0] if turn.moves is None else self._previous
                results.add((mover.side_to_move, turn.result))
            if turn is turns[-1] and self._boards:
                end = self._boards[0]
                self._mismatches += wrong_ending(self.record, results, self._previous, end)
            self._report_mismatches(turn)
        return self.result

    def _reject_after_the_end(self, turn: RecordedTurn, later: list[RecordedTurn]) -> None:
        message = f"the game was over: turn {turn.number - 1} captured the king"
        rejection = self._reject(turn, message, "king-capture")
        rejection.turns_left_out = sum(each.moves is not None for each in later)
        self._report_mismatches(turn)

    def _check_offer(self, turn: RecordedTurn, position: Position) -> None:
        """Whose turn the record says it is, and what it says that side may play."""
        side = position.side_to_move
        if turn.side not in (None, side) and not king_was_taken(self.record.start, position):
            self._mismatches.append(
                Mismatch("the side that plays", color_name(not side), color_name(side))
            )
        if turn.tree is not None or turn.legal or turn.is_pass is not None:
            self._mismatches += wrong_choices(self.variant, position, turn)

    def _play(self, turn: RecordedTurn, moves: str, *, is_last: bool) -> None:
        played = self._legal_plays(turn, moves)
        position = played[0].position if played else self._boards[-1].with_dice(turn.dice)
        self._check_offer(turn, position)
        if position.is_draw:
            self._warn("draw", turn, "play goes on although the half-move clock has drawn the game")
        if not played:
            self._play_unfinished_or_illegal(turn, position, is_last=is_last)
            return
        self.result.accepted.append(played[0])
        self._previous, self._boards = position, [play.result for play in played if play.result]
        self._compare_midway(turn, position)
        if turn.after:
            self._compare(turn.after, turn, "after")

    def _legal_plays(self, turn: RecordedTurn, moves: str) -> list[AcceptedTurn]:
        plays = []
        for board in self._boards:
            position = board.with_dice(turn.dice)
            with suppress(IllegalMoveError):
                plays.append(AcceptedTurn(turn, position, self.variant.play(position, moves)))
        if not plays and _promotes_on_the_king(self._boards[-1], moves):
            move, turn.moves = moves[-5:], moves[:-1]
            cause = f"{move} is read as {move[:4]}: a pawn that takes the king does not promote"
            self._warn("suffix", turn, cause)
            return self._legal_plays(turn, turn.moves)
        return plays

    def _play_unfinished_or_illegal(
        self, turn: RecordedTurn, position: Position, *, is_last: bool
    ) -> None:
        """A turn that is not whole and legal: the game ended during it, or it is rejected."""
        was_handed_over = turn.after and turn.after.position.side_to_move != position.side_to_move
        may_end_mid_turn = is_last and self.record.may_end_mid_turn and not was_handed_over
        explain = self.variant.explain_move if may_end_mid_turn else self.variant.explain_turn
        verdict = explain(position, turn.moves or "")
        after = _played_regardless(position, turn.moves or "")
        if verdict:
            self.result.accepted.append(AcceptedTurn(turn, position, None))
            self._warn("unfinished", turn, "the game breaks off before this turn is complete")
            self._compare_midway(turn, position)
        else:
            self._reject(turn, verdict.message, verdict.rule)
        self._previous, self._boards = position, [after] if after else []
        if turn.after and verdict:
            turn.may_lag = True
            self._compare(turn.after, turn, "after")
        elif turn.after:
            self._boards.append(turn.after.position)

    def _compare_midway(self, turn: RecordedTurn, position: Position) -> None:
        for moves, recorded in turn.midway:
            ours = _played_regardless(position, moves)
            if ours and ours.placement() != recorded.placement():
                subject = f"the board after {moves or 'the roll'}"
                self._mismatches.append(Mismatch(subject, recorded.placement(), ours.placement()))

    def _compare(self, recorded: RecordedPosition, turn: RecordedTurn, when: str) -> None:
        may_lag = turn.may_lag and when == "after"
        ignore = self.variant.ignore if self._knows_clocks else CLOCKS
        for board in self._boards:
            if not differences(self._previous, board, recorded, ignore, may_lag=may_lag):
                self._boards = [board]
                if recorded.has_clocks and not self._knows_clocks:
                    self._take_clocks(board, recorded.position)
                return
        board = self._boards[0]
        changed = differences(self._previous, board, recorded, ignore, may_lag=may_lag)
        subject = f"the position {when} the turn ({', '.join(changed)})"
        self._mismatches.append(Mismatch(subject, recorded.position.fen(), board.fen()))
        lags = may_lag and recorded.position.side_to_move != board.side_to_move
        self._boards = [board, recorded.position.end_turn() if lags else recorded.position]

    def _take_clocks(self, board: Position, recorded: Position) -> None:
        """The first clocks of a game that began without any cannot be wrong."""
        if board.side_to_move == recorded.side_to_move:
            fields = *board.fen().split()[:4], *recorded.fen().split()[4:]
            self._boards, self._knows_clocks = [self.variant.position(" ".join(fields))], True

    def _reject(self, turn: RecordedTurn, message: str, rule: str) -> Rejection:
        self._previous = self._boards[-1].with_dice(turn.dice)
        rejection = Rejection(self.record.number, turn, self._previous, message, rule)
        self.result.rejected.append(rejection)
        return rejection

    def _report_mismatches(self, turn: RecordedTurn) -> None:
        if self._mismatches:
            record, shown = self.record, self._previous
            if turn.moves is None:
                shown = turn.rolled(self._boards[0])
            wrong = WrongResult(record.number, turn, shown, self._mismatches, record.is_listed)
            self.result.wrong.append(wrong)
            self._mismatches = []

    def _warn(self, kind: str, turn: RecordedTurn, text: str) -> None:
        self.result.warnings.setdefault(kind, ReplayWarning(turn, text))


def _promotes_on_the_king(position: Position, moves: str) -> bool:
    last = moves.rpartition(" ")[2]
    king = position.pieces(KING, not position.side_to_move)
    return len(last) == 5 and last[3] in "18" and bool(king >> parse_square(last[2:4]) & 1)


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
