"""Keeps cards from one build to the next."""

from collections.abc import Callable

from dicechess_scenarios import Scenario

from .._cards import Card


class CardCache:
    """Holds the cards of the last build, and no older ones."""

    def __init__(self) -> None:
        self._cards: dict[tuple[str, str], Card] = {}

    def next_build(self) -> Callable[[Scenario], Card]:
        """A function that gives a scenario's card, which is new only if the scenario changed."""
        known, self._cards = self._cards, {}

        def card_for(scenario: Scenario) -> Card:
            card = known.get(key := (scenario.id, scenario.digest))
            if card is None or card.scenario != scenario:
                card = Card(scenario)
            self._cards[key] = card
            return card

        return card_for
