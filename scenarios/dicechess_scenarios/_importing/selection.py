"""Choosing which turns and positions become drafts, up to a limit."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from dicechess import KING, ROOK, Position, Turn, square_name

from .._drafts import position_key
from .._variants import DEFAULT_VARIANT, VARIANTS, Games, Variant
from .draft import odds_draft, perft_draft, position_draft, successors_draft
from .house_draft import house_draft, rules_at_work
from .record import Record
from .replay import AcceptedTurn
from .rule_highlights import (
    Highlight,
    exemption_highlight,
    maximum_highlight,
    maximum_weight,
    pass_highlight,
    position_highlights,
    turn_highlights,
)

MAX_RARE_DRAFTS = 1_000
MAX_DRAFTS = 20_000  # of listed positions, and of turns when all are kept
MAX_GAMES_SEARCHED = 200  # for rules that restrict a turn without being used; that is slow

# Those rules restrict many turns of a game. Only their best examples are kept.
_MAXIMUM_EXAMPLES = 2
_MIN_MAXIMUM_WEIGHT = 0.5  # the maximum rule forbids half of the first moves, or a capture
# Each reason for keeping a turn gets an equal share, or castling would crowd out the rest.
_REASONS = 8


class Selection:
    """The drafts so far, one for each position and roll.

    Attributes:
        duplicates: How many were left out because an earlier one has their position.
        over_limit: How many were left out for lack of room.
    """

    def __init__(self, *, keep_all: bool, max_drafts: int | None, games: Games = VARIANTS) -> None:
        self._games = games
        self.drafts: dict[tuple[bool, str], dict[str, Any]] = {}
        self.duplicates = 0
        self.over_limit = 0
        self._keep_all = keep_all
        self._max_drafts = MAX_DRAFTS if max_drafts is None else max_drafts
        self._share = -(-(MAX_RARE_DRAFTS if max_drafts is None else max_drafts) // _REASONS)
        self._perft_counts: dict[tuple[bool, str], dict[int, int]] = {}  # a row may hold one depth
        self._kept: Counter[tuple[str, ...]] = Counter()
        self._games_to_search = max(MAX_GAMES_SEARCHED, self._share)

    def perft_counts(self, position: Position) -> dict[int, int]:
        """The counts by depth that earlier records gave for this position."""
        return self._perft_counts.get(position_key(position), {})

    def add_position(self, record: Record) -> None:
        position, number = record.start, record.number
        key = position_key(position)
        known = self.perft_counts(position)
        adds_depths = known and record.perft and record.perft.keys() - known.keys()
        if not (adds_depths or self._has_room_for(position)):
            return
        origin = f"From position {number} of a list."
        if record.perft:
            self._perft_counts[key] = {**known, **record.perft}
            draft = perft_draft(position, self._perft_counts[key], number)
        elif record.successors is not None:
            draft = successors_draft(position, record.successors, number)
        elif not position.dice:
            draft = odds_draft(self._game_of(position), position, origin)
        elif not (game := self._game_of(position)).plays_as_our_engine:
            draft = house_draft(game, position, origin)
        else:
            offered = {highlight.rules: highlight for highlight in position_highlights(position)}
            draft = position_draft(position, (*offered.values(), *_restrictions(position)), origin)
        self.drafts[key] = draft | {"title": record.title or draft["title"]}

    def add_game(self, game: int, turns: Sequence[AcceptedTurn]) -> None:
        if self._keep_all:
            for accepted in turns:
                self._add_turn(game, accepted)
            return
        if not self._games[DEFAULT_VARIANT].plays_as_our_engine:
            self._add_house_game(game, turns)
            return
        restricted = _best_restricted(turns) if self._games_to_search > 0 else {}
        self._games_to_search -= 1
        for index, accepted in enumerate(turns):
            reasons = (
                [highlight.rules for highlight in _rules_used(accepted)]
                if _may_be_rare(accepted)
                else []
            )
            if index in restricted:
                reasons.append(restricted[index])
            self._add_if_rare(game, accepted, reasons)

    def _add_house_game(self, game: int, turns: Sequence[AcceptedTurn]) -> None:
        for accepted in turns:
            rules = rules_at_work(
                self._game_of(accepted.position), accepted.position, accepted.moves
            )
            self._add_if_rare(game, accepted, [(rule,) for rule in rules])

    def _add_if_rare(
        self, game: int, accepted: AcceptedTurn, reasons: list[tuple[str, ...]]
    ) -> None:
        if not reasons:
            return
        reason = min(reasons, key=self._kept.__getitem__)
        if self._kept[reason] < self._share:
            self._kept[reason] += self._add_turn(game, accepted)
        else:
            self.over_limit += 1

    def _game_of(self, position: Position) -> Variant:
        return self._games["dice960" if position.chess960 else "dice"]

    def _add_turn(self, game: int, accepted: AcceptedTurn) -> bool:
        position = accepted.position
        if not self._has_room_for(position):
            return False
        if (variant := self._game_of(position)).plays_as_our_engine:
            highlights = (*_rules_used(accepted), *_restrictions(position))
            played = _whole_turn(accepted) if accepted.result else None
            draft = position_draft(position, highlights, _origin(game, accepted), played)
        else:
            origin = f"From game {game}, turn {accepted.recorded.number}."
            draft = house_draft(variant, position, origin, accepted.moves)
        self.drafts[position_key(position)] = draft
        return True

    def _has_room_for(self, position: Position) -> bool:
        if len(self.drafts) >= self._max_drafts:
            self.over_limit += 1
            return False
        is_duplicate = position_key(position) in self.drafts
        self.duplicates += is_duplicate
        return not is_duplicate


def _may_be_rare(accepted: AcceptedTurn) -> bool:
    """A cheap test that rules out most turns."""
    position, result, moves = accepted.position, accepted.result, accepted.moves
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
    moves = accepted.moves
    if moves and accepted.result:
        return accepted.position.begin_turn(moves).finish()
    return accepted.position.explain_move(moves).witness if moves else None


def _rules_used(accepted: AcceptedTurn) -> Iterable[Highlight]:
    turn = _whole_turn(accepted)
    return turn_highlights(accepted.position, turn) if turn else ()


def _restrictions(position: Position) -> Iterable[Highlight]:
    return filter(
        None, (find(position) for find in (exemption_highlight, maximum_highlight, pass_highlight))
    )


def _best_restricted(turns: Sequence[AcceptedTurn]) -> dict[int, tuple[str, ...]]:
    """The turns that best show a rule that restricts them, by index, each with its rules."""
    weights = [maximum_weight(turn.position) for turn in turns]
    ranked = sorted(range(len(turns)), key=weights.__getitem__, reverse=True)[:_MAXIMUM_EXAMPLES]
    best: dict[int, tuple[str, ...]] = {
        i: ("maximum",) for i in ranked if weights[i] >= _MIN_MAXIMUM_WEIGHT
    }
    for index, turn in enumerate(turns):
        if exemption_highlight(turn.position):
            return best | {index: ("king-capture",)}
    return best


def _origin(game: int, accepted: AcceptedTurn) -> str:
    place, moves = f"From game {game}, turn {accepted.recorded.number}", accepted.moves
    if accepted.result:
        return f"{place}, where {moves} was played." if moves else f"{place}."
    if not moves:
        return f"{place}, where the game broke off after the roll."
    return (
        f"{place}, where the game broke off after {moves}; {_whole_turn(accepted)} would be whole."
    )
