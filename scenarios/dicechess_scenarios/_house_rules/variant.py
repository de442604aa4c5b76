"""A team's game as a `Variant`, refereed by the plain rules."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import copy
from functools import lru_cache

from dicechess import Explanation, IllegalMoveError, Position, color_name, parse_square
from dicechess.algebraic import pieces_of

from .._faults import PlainAnswers
from .._model import Scenario
from .._variants import OUTCOME_WORDS, VARIANTS, Dice, Games, Variant
from .house_rules import HouseRules
from .impossible import why_out_of_reach
from .reasons import Reasons

# These titles state our rule, which is false of a game that changes it.
_NEUTRAL_TITLES = {
    "no-check": "Check",
    "maximum": "How many dice a turn spends",
    "whole-turn": "Judging a turn",
    "dice": "The dice",
}


@lru_cache(maxsize=256)  # far more than are ever in use, since games are compared by identity
def games_of(rules: HouseRules | None) -> Games:
    """The variants by name, as a folder with these rules plays them."""
    if rules is None:
        return VARIANTS
    games = {}
    for name, standard in VARIANTS.items():
        is_changed = standard.has_known_faults and rules.changes_play
        game = games[name] = HouseVariant(standard, rules) if is_changed else copy(standard)
        game.house_rules, game.ignore = rules, rules.ignore
    return games


class HouseVariant(Dice):
    """Any question may raise `TooLargeError`, since the plain rules have a work limit."""

    plays_as_our_engine = False

    def __init__(self, standard: Variant, rules: HouseRules) -> None:
        self._standard, self._rules = standard, rules
        self.name, self.chess960, self.rolls = standard.name, standard.chess960, rules.rolls
        self.has_outcomes = rules.has_outcomes
        self.title = f"{rules.name} (Chess960)" if self.chess960 else rules.name
        changed = rules.changed_rules
        neutral = {rule: title for rule, title in _NEUTRAL_TITLES.items() if rule in changed}
        self.rules = {**standard.rules, **neutral}

    def answers(self, position: Position) -> PlainAnswers:
        return self._rules.answers(position.dfen(), self.name)

    def scenario_answers(self, scenario: Scenario) -> PlainAnswers:
        """A difference may trust a right or a target that our reader drops."""
        return self._rules.answers(scenario.fen_as_written, self.name)

    def has_no_turn_or_pass(self, scenario: Scenario) -> bool:
        referee = self.scenario_answers(scenario)
        return not (referee.moves() or referee.allows(""))

    def legal_moves(self, position: Position, played: Sequence[str] = ()) -> list[str]:
        answers = self.answers(position)
        if not played:
            return answers.moves()
        begun = answers.beginning(played)
        return begun.legal_moves() if begun else []

    def candidate_moves(self, position: Position, played: Sequence[str] = ()) -> list[str]:
        """Also the moves that only a difference forbids, unless the turn is over."""
        begun = self.answers(position).beginning(played)
        moves = begun.playable() if begun else set()
        if moves or not played:
            with suppress(IllegalMoveError):
                moves.update(self._standard.candidate_moves(position, played))
        return sorted(moves)

    def explain_move(self, position: Position, move: str) -> Explanation:
        return Reasons(self._rules, self.name, position).explain(move, whole=False)

    def explain_turn(self, position: Position, turn: str) -> Explanation:
        return Reasons(self._rules, self.name, position).explain(turn, whole=True)

    def play(self, position: Position, turn: str) -> Position:
        return Variant.play(self, position, turn)

    def allowing_rule(self, position: Position, turn: str) -> str | None:
        explanation = self.explain_move(position, turn)
        return explanation.rule if explanation.legal else None

    def why_unreachable(self, position: Position) -> str | None:
        return super().why_unreachable(position) or why_out_of_reach(
            self._rules, position, self.name
        )

    def ending(self, position: Position) -> str:
        outcome = self.answers(position).outcome() if self.has_outcomes else "none"
        if outcome == "none" or position.winner is not None:
            return super().ending(position)
        return OUTCOME_WORDS[outcome].sentence.format(winner=color_name(not position.side_to_move))

    def checked_king(self, position: Position) -> int | None:
        has_check = "check-must-be-answered" in self._rules.differences
        if not (has_check and self.answers(position).in_check()):
            return None
        king = "K" if position.side_to_move else "k"
        return next(parse_square(at) for at, piece in pieces_of(position).items() if piece == king)

    def king_captures(self, position: Position) -> dict[tuple[int, ...], str]:
        return self.answers(position).king_captures()

    def perft(self, position: Position, depth: int) -> int:
        return self.answers(position).perft(depth)

    def perft_divide(
        self, position: Position, depth: int
    ) -> Iterator[tuple[tuple[int, ...], str, int]]:
        self.perft(position, depth)  # so that the work limit is that of the whole count
        for roll in [position.dice] if position.dice else self.rolls:
            answers = self.answers(position.with_dice(roll))
            for turn, dfen in sorted(answers.results().items()):
                played = answers.beginning(turn.split())
                is_over = depth > 1 and played and played.took_king
                after = self._rules.answers(dfen, self.name)  # `Position` may refuse this DFEN
                yield roll, turn, 0 if is_over else after.perft(depth - 1)
