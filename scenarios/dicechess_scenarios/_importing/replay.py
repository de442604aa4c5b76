"""Playing a record through, and judging each of its turns."""

from dataclasses import dataclass, field

from dicechess import (
    KING,
    PIECE_LETTERS,
    ROOK,
    IllegalMoveError,
    Position,
    Turn,
    parse_square,
)

from .record import Record, RecordedTurn


@dataclass(frozen=True)
class AcceptedTurn:
    """A legal turn, or the beginning of one with which the game broke off."""

    recorded: RecordedTurn
    position: Position
    turn: Turn | None  # a whole turn that begins with the recorded moves; None without any
    is_finished: bool


@dataclass(frozen=True)
class Rejection:
    game: int
    recorded: RecordedTurn
    position: Position
    message: str
    rule: str
    turns_left_out: int = 0  # later turns, whose positions cannot be known


@dataclass
class Replay:
    accepted: list[AcceptedTurn] = field(default_factory=list)
    rejected: list[Rejection] = field(default_factory=list)
    first_after_draw: RecordedTurn | None = None


def replay(record: Record) -> Replay:
    result, board = Replay(), record.start
    for recorded in record.turns:
        position = board.with_dice(recorded.dice)
        later = len(record.turns) - recorded.number
        if _king_was_taken(record.start, position):
            message = f"the game was over: turn {recorded.number - 1} captured the king"
            rejection = Rejection(record.number, recorded, position, message, "king-capture", later)
            result.rejected.append(rejection)
            break
        if position.is_draw and not result.first_after_draw:
            result.first_after_draw = recorded
        whole = position.explain(recorded.moves)
        verdict = whole if whole or later else position.explain_move(recorded.moves)
        if verdict:
            turn = verdict.witness if recorded.moves else None
            result.accepted.append(AcceptedTurn(recorded, position, turn, whole.legal))
            board = turn.position if turn else position.end_turn()
            continue
        after = _played_regardless(position, recorded.moves)
        left_out = 0 if after else later
        result.rejected.append(
            Rejection(record.number, recorded, position, verdict.message, verdict.rule, left_out)
        )
        if after is None:
            break
        board = after
    return result


def _king_was_taken(start: Position, now: Position) -> bool:
    """Not the same as having a winner: a study may lack a king from the start."""
    side = now.side_to_move
    return bool(start.pieces(KING, side)) and not now.pieces(KING, side)


def _played_regardless(position: Position, moves: str) -> Position | None:
    """Where a rejected turn leads if each move is given the dice that it needs.

    None if one of them is not a chess move at all, for then nobody knows the position.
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
