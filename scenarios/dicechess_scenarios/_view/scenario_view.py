"""A scenario's expectations beside what the rules say about its position."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from .._checking import check_scenario
from .._model import Result, Scenario, UnsupportedError
from .._variants import variant_of
from .position_view import Capture, PositionView, ResultingPosition
from .turn_sample import PackedSample, TurnSample, sample_turns


class ScenarioView(PositionView):
    """Shows the scenario's own answer, right or wrong, and the engine's where it gives none."""

    def __init__(self, scenario: Scenario) -> None:
        super().__init__(variant_of(scenario), scenario.position)
        self.scenario = scenario

    @cached_property
    def result(self) -> Result:
        return check_scenario(self.scenario)

    @property
    def fails(self) -> bool:
        return self.result.status == "failed"

    @property
    def listed_moves(self) -> frozenset[str]:
        expected = self.scenario.expected_moves
        return self.legal_moves if expected is None else frozenset(expected)

    @property
    def outcome(self) -> str | None:
        return self.scenario.expected_outcome or super().outcome

    @cached_property
    def captures(self) -> list[Capture]:
        """Empty unless the scenario counts the throws that take the king, and they can be found."""
        with suppress(UnsupportedError):
            return [] if self.scenario.expected_capture_rolls is None else super().captures
        return []

    def expected_results(self) -> Iterator[ResultingPosition]:
        for turn, dfen in self.scenario.expected_results.items():
            yield self.resulting_position(turn, dfen)

    @property
    def turn_sample(self) -> TurnSample:
        """The legal turns that a card can play. Those that the scenario names are among them."""
        return self._packed_sample.unpack()

    @cached_property
    def _packed_sample(self) -> PackedSample:
        scenario = self.scenario
        named = (
            *scenario.expected_results,
            *scenario.legal_turns,
            *(scenario.expected_turns or ()),
        )
        return sample_turns(self.game, self.position, named)
