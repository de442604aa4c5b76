"""A scenario's view, arranged for the card template. Each part is made when it is first read."""

from functools import cached_property
from itertools import islice

from dicechess_scenarios import Result, Review, Scenario
from dicechess_scenarios._coverage import Catches, catches
from dicechess_scenarios._model import (
    EXPECTATIONS,
    Expectation,
    Thread,
    expectations_of,
    stale_reviews,
    standing_reviews,
    threads,
)
from dicechess_scenarios._view import SPECIAL_MOVES, ScenarioView

from .._drawing import Diagram
from .figure import Figure
from .move_lists import ForbiddenMoves, PieceMoves, by_piece, by_rule
from .results import DrawnResult, draw_result
from .turn_script import TurnScript, turn_script

_MAX_RESULTS = 4


class Card(Figure):
    view: ScenarioView

    def __init__(self, scenario: Scenario) -> None:
        super().__init__(ScenarioView(scenario))
        self.scenario = scenario
        # For the next rebuild: by template, the links that it was rendered with, and its HTML.
        self.rendered: dict[str, tuple[tuple[object, ...], str]] = {}

    @property
    def result(self) -> Result:
        return self.view.result

    @property
    def fails(self) -> bool:
        return self.view.fails

    @property
    def moves(self) -> list[PieceMoves]:
        return by_piece(self.view, self.view.listed_moves)

    @property
    def forbidden(self) -> list[ForbiddenMoves]:
        return by_rule(self.view)

    @cached_property
    def turns(self) -> TurnScript | None:
        return turn_script(self.view)

    @cached_property
    def catches(self) -> Catches:
        """The fault trials take seconds for a catalog, so a rebuild must not repeat them."""
        return catches(self.scenario)

    @cached_property
    def drawn_results(self) -> list[DrawnResult]:
        results = islice(self.scenario.expected_results.items(), _MAX_RESULTS)
        return [draw_result(self.position, turn, dfen) for turn, dfen in results]

    @property
    def diagrams(self) -> list[Diagram]:
        return [self.diagram, *filter(None, (result.diagram for result in self.drawn_results))]

    @property
    def threads(self) -> list[Thread]:
        """The disputes that have been answered. Any other is shown among the reviews."""
        return [t for t in threads(self.scenario) if any(m.is_answer for m in t.messages)]

    @property
    def reviews(self) -> list[Review]:
        """Latest verdicts outside the threads: those that count, then the stale. Newest first."""
        groups = standing_reviews(self.scenario), stale_reviews(self.scenario)
        said = {message for thread in self.threads for message in thread.messages}
        newest = [r for group in groups for r in sorted(group, key=lambda r: r.on)[::-1]]
        return [review for review in newest if review not in said]

    @property
    def expectations(self) -> list[Expectation]:
        """The card's blocks: the scenario's expectations, and the engine's moves and outcome.

        Those about the whole position come before those about one roll's turns.
        """
        shown = {row.name for row in expectations_of(self.scenario)}
        if not self.view.is_before_the_roll:
            shown.add("expectedMoves")
        if self.view.outcome:
            shown.add("expectedOutcome")
        rows = [row for name, row in EXPECTATIONS.items() if name in shown]
        return sorted(rows, key=lambda row: row.op in ("moves", "turns", "apply"))

    @cached_property
    def struck(self) -> frozenset[str]:
        """For the search, what the card strikes out: special moves, some pieces' moves, a pass."""
        steps = [step for move in self.view.forbidden_moves for step in self.view.steps(move)]
        special = [step.special for step in steps if step.special]
        pieces = [f"{piece.name} move" for piece in by_piece(self.view, self.view.forbidden_moves)]
        passing = ["pass"] if "" in self.scenario.illegal_turns else []
        return frozenset((*special, *pieces, *passing))

    @property
    def absent(self) -> frozenset[str]:
        """For the search, the special moves among the tags that none of the card's turns has."""
        tags = () if self.view.is_before_the_roll else self.scenario.tags
        about = SPECIAL_MOVES.intersection(tags)
        return about - self.turns.special_moves if self.turns else about

    @property
    def move_count(self) -> int:
        return len(self.view.listed_moves)

    @property
    def piece_count(self) -> int:
        return len(self.view.pieces)
