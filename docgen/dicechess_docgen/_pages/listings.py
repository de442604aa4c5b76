"""Each scenario's address in the catalog, and the lists that hold it."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from urllib.parse import urlencode

from dicechess_scenarios import Scenario, Suite
from dicechess_scenarios._model import Statement
from dicechess_scenarios._suites import by_listing_name
from dicechess_scenarios._variants import VARIANTS, Variant, variant_of

from .._cards import Card
from .._text import fingerprint, printable, slug

_MAX_QUERY_LENGTH = 8_000  # keeps a card small, whatever its id


@dataclass(eq=False)
class CatalogEntry:
    """A card and its addresses, which are relative to the catalog's front page."""

    card: Card
    suite: Suite
    listing_name: str
    permalink: str
    page: str = ""  # known once the suite has been cut into pages
    statements: Sequence[Statement] = ()  # those that cite it

    @property
    def anchor(self) -> str:
        return slug(self.card.scenario.id)

    @property
    def url(self) -> str:
        return f"{self.page}#{self.anchor}"

    @property
    def exact_names(self) -> str:
        """The suite and id as a query for the editor, or nothing if the card shows them exactly."""
        names = {"suite": self.listing_name, "id": self.card.scenario.id}
        if self.listing_name == self.suite.name and all(printable(n) == n for n in names.values()):
            return ""
        return urlencode(names, errors="replace")[:_MAX_QUERY_LENGTH]


@dataclass
class Listing:
    """Scenarios that are listed together, on as many pages as they need."""

    stem: str
    title: str
    note: str = ""
    entries: list[CatalogEntry] = field(default_factory=list)
    suite: Suite | None = None
    rule: str | None = None

    def page(self, number: int = 1, suffix: str = "html") -> str:
        # No slug holds a dot, so a later page never takes another listing's name.
        return f"{self.stem}.{suffix}" if number == 1 else f"{self.stem}.{number}.{suffix}"

    # Each page of a listing reads these, and each walks all of its entries.
    @cached_property
    def games(self) -> set[Variant]:
        return {variant_of(entry.card.scenario) for entry in self.entries}

    @cached_property
    def failing(self) -> int:
        return sum(entry.card.fails for entry in self.entries)

    @cached_property
    def review_states(self) -> Counter[str]:
        return Counter(entry.card.scenario.review_state for entry in self.entries)

    @property
    def cover(self) -> Card:
        """A card that reads well as a thumbnail: about six pieces, and about six moves."""

        def clutter(card: Card) -> int:
            return abs(card.piece_count - 6) + abs(card.move_count - 6)

        return min((entry.card for entry in self.entries), key=clutter)


def permalink(scenario_id: str) -> str:
    """An address that depends only on the id. Hashing makes any id safe in a path."""
    return f"link/{fingerprint(scenario_id)}.html"


def card_links(suites: Iterable[Suite]) -> dict[tuple[str, str], str]:
    """Each card's permanent link, by its suite's listing name and its id.

    Where suites share an id, the first by path keeps the plain link.
    """
    links = {}
    ids: set[str] = set()
    for name, suite in by_listing_name(suites).items():
        for scenario in suite.scenarios:
            key = f"{name}\0{scenario.id}" if scenario.id in ids else scenario.id
            links[name, scenario.id] = permalink(key)
            ids.add(scenario.id)
    return links


def list_suites(suites: Sequence[Suite], card_for: Callable[[Scenario], Card]) -> list[Listing]:
    listings, links = [], card_links(suites)
    for name, suite in by_listing_name(suites).items():
        title = suite.title or suite.name
        listing = Listing(f"suites/{slug(name)}", title, suite.description, suite=suite)
        for scenario in suite.scenarios:
            listing.entries.append(
                CatalogEntry(card_for(scenario), suite, name, links[name, scenario.id])
            )
        listings.append(listing)
    return sorted(listings, key=_reading_order)


def _reading_order(listing: Listing) -> tuple[int, int]:
    """Suites with a single number of dice are the easiest to read, so they come first.

    Other games come after Dice Chess, in the order of their table.
    """
    counts = {len(entry.card.scenario.dice) for entry in listing.entries}
    game = min((list(VARIANTS).index(variant.name) for variant in listing.games), default=0)
    return game, counts.pop() if len(counts) == 1 and 0 not in counts else 4 + (0 in counts)
