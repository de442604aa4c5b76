"""Choosing what is worth keeping, within a bound."""

from collections import Counter
from collections.abc import Iterable, Sequence

from dicechess import KING, ROOK, Position, Turn, square_name

from .draft import Draft, PerftDraft, identity
from .lessons import (
    Lesson,
    exemption_lesson,
    lessons_of_turn,
    lessons_on_offer,
    maximum_lesson,
    maximum_weight,
    pass_lesson,
)
from .record import Record
from .replay import AcceptedTurn

MAX_RARE_DRAFTS = 1_000
MAX_DRAFTS = 20_000  # of listed positions, and of turns when all are kept
MAX_GAMES_SEARCHED = 200  # for rules that shape a turn without being played, which is slow

# Those rules shape many turns of a game. Only their best examples are kept.
_MAXIMUM_EXAMPLES = 2
_STRIKING = 0.5  # the maximum rule forbids half of the first moves, or a capture
_REASONS = 8  # for keeping a turn. Each gets an equal share, or castling would crowd out the rest.


class Selection:
    """The drafts so far, one for each position and roll.

    Attributes:
        repeats: How many were left out because an earlier one has their position.
        beyond_bound: How many were left out for lack of room.
    """

    def __init__(self, *, keep_all: bool, most: int | None) -> None:
        self.drafts: dict[tuple[bool, str], Draft | PerftDraft] = {}
        self.repeats = 0
        self.beyond_bound = 0
        self._keep_all = keep_all
        self._most = MAX_DRAFTS if most is None else most
        self._share = -(-(MAX_RARE_DRAFTS if most is None else most) // _REASONS)
        self._kept: Counter[tuple[str, ...]] = Counter()
        self._games_to_search = max(MAX_GAMES_SEARCHED, self._share)

    def add_position(self, record: Record) -> None:
        position, number = record.start, record.number
        if not self._has_room_for(position):
            return
        if record.perft:
            self.drafts[identity(position)] = PerftDraft(position, record.perft, number)
            return
        offered = {lesson.rules: lesson for lesson in lessons_on_offer(position)}
        lessons = (*offered.values(), *_unplayed(position))
        origin = f"From position {number} of a list."
        self.drafts[identity(position)] = Draft(position, lessons, origin)

    def add_game(self, game: int, turns: Sequence[AcceptedTurn]) -> None:
        if self._keep_all:
            for accepted in turns:
                self._add_turn(game, accepted)
            return
        unplayed = _best_unplayed(turns) if self._games_to_search > 0 else {}
        self._games_to_search -= 1
        for index, accepted in enumerate(turns):
            reasons = [lesson.rules for lesson in _used(accepted)] if _may_be_rare(accepted) else []
            if index in unplayed:
                reasons.append(unplayed[index])
            if not reasons:
                continue
            reason = min(reasons, key=self._kept.__getitem__)
            if self._kept[reason] < self._share:
                self._kept[reason] += self._add_turn(game, accepted)
            else:
                self.beyond_bound += 1

    def _add_turn(self, game: int, accepted: AcceptedTurn) -> bool:
        position = accepted.position
        if not self._has_room_for(position):
            return False
        lessons = (*_used(accepted), *_unplayed(position))
        played = _whole_turn(accepted) if accepted.result else None
        self.drafts[identity(position)] = Draft(position, lessons, _origin(game, accepted), played)
        return True

    def _has_room_for(self, position: Position) -> bool:
        if len(self.drafts) >= self._most:
            self.beyond_bound += 1
            return False
        is_repeat = identity(position) in self.drafts
        self.repeats += is_repeat
        return not is_repeat


def _may_be_rare(accepted: AcceptedTurn) -> bool:
    """A glance that spares most turns a closer look."""
    position, result, moves = accepted.position, accepted.result, accepted.recorded.moves
    if result is None or result.winner is not None or result.is_draw:
        return True
    if len(moves) % 5 != 4:  # a promotion, or a pass
        return bool(moves)
    if KING in position.dice and ROOK in position.dice and position.castling_rights:
        return result.castling_rights != position.castling_rights
    landings = position.en_passant_targets
    return bool(landings) and any(square_name(target) in moves for target in landings)


def _whole_turn(accepted: AcceptedTurn) -> Turn | None:
    """The turn that was played, or one that begins as it did. None without any move."""
    moves = accepted.recorded.moves
    if moves and accepted.result:
        return accepted.position.begin_turn(moves).finish()
    return accepted.position.explain_move(moves).witness if moves else None


def _used(accepted: AcceptedTurn) -> Iterable[Lesson]:
    turn = _whole_turn(accepted)
    return lessons_of_turn(accepted.position, turn) if turn else ()


def _unplayed(position: Position) -> Iterable[Lesson]:
    return filter(
        None, (find(position) for find in (exemption_lesson, maximum_lesson, pass_lesson))
    )


def _best_unplayed(turns: Sequence[AcceptedTurn]) -> dict[int, tuple[str, ...]]:
    """The turns that best show a rule that was not played, by index, each with its rules."""
    weights = [maximum_weight(turn.position) for turn in turns]
    ranked = sorted(range(len(turns)), key=weights.__getitem__, reverse=True)[:_MAXIMUM_EXAMPLES]
    best: dict[int, tuple[str, ...]] = {i: ("maximum",) for i in ranked if weights[i] >= _STRIKING}
    for index, turn in enumerate(turns):
        if exemption_lesson(turn.position):
            return best | {index: ("king-capture",)}
    return best


def _origin(game: int, accepted: AcceptedTurn) -> str:
    place, moves = f"From game {game}, turn {accepted.recorded.number}", accepted.recorded.moves
    if accepted.result:
        return f"{place}, where {moves} was played." if moves else f"{place}."
    if not moves:
        return f"{place}, where the game broke off after the roll."
    return (
        f"{place}, where the game broke off after {moves}; {_whole_turn(accepted)} would be whole."
    )
