"""Where each scenario lives in the catalog, and the ways in that lead to it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from urllib.parse import urlencode

from dicechess import PIECE_NAMES, color_name
from dicechess_scenarios import Scenario, Suite
from dicechess_scenarios._base import counted
from dicechess_scenarios._suites import by_listing_name
from dicechess_scenarios._variants import VARIANTS, Variant, variant_of

from .._cards import Card
from .._text import KINDS, RULE_TITLES, filed_tags, fingerprint, printable, slug

REVIEW_STATES = {
    "vetted": ("Vetted", "A person approved exactly this position and answer."),
    "unreviewed": ("Unreviewed", "No person has approved or disputed the answer yet."),
    "stale": ("Stale", "The position or the answer changed after the last review."),
    "disputed": ("Disputed", "A reviewer believes that the answer is wrong."),
}

_LONGEST_QUERY = 8_000  # keeps a card small, whatever its id
_GAMES = {
    "dice": "The dice name the pieces, a turn has up to three moves, and there is no check.",
    "dice960": "The same game from shuffled back ranks, where only castling differs.",
    "classic": "The ordinary rules: one move a turn, with check, pins and checkmate.",
}


@dataclass(eq=False)
class Entry:
    """A card and its addresses, which are relative to the catalog's front page."""

    card: Card
    suite: Suite
    listing_name: str
    permalink: str
    page: str = ""  # known once the suite has been cut into pages

    @property
    def anchor(self) -> str:
        return slug(self.card.scenario.id)

    @property
    def url(self) -> str:
        return f"{self.page}#{self.anchor}"

    @property
    def exact_names(self) -> str:
        """The suite and id as a query for the editor, unless those on the card will do."""
        names = {"suite": self.listing_name, "id": self.card.scenario.id}
        if self.listing_name == self.suite.name and all(printable(n) == n for n in names.values()):
            return ""
        return urlencode(names, errors="replace")[:_LONGEST_QUERY]


@dataclass
class Listing:
    """Scenarios that are listed together, on as many pages as they need."""

    stem: str
    title: str
    note: str = ""
    entries: list[Entry] = field(default_factory=list)
    suite: Suite | None = None
    rule: str | None = None

    def page(self, number: int = 1, suffix: str = "html") -> str:
        # No slug holds a dot, so a later page never takes another listing's name.
        return f"{self.stem}.{suffix}" if number == 1 else f"{self.stem}.{number}.{suffix}"

    @property
    def games(self) -> set[Variant]:
        return {variant_of(entry.card.scenario) for entry in self.entries}

    @property
    def failing(self) -> int:
        return sum(entry.card.fails for entry in self.entries)

    @property
    def review_states(self) -> Counter[str]:
        return Counter(entry.card.scenario.review_state for entry in self.entries)

    @property
    def cover(self) -> Card:
        """A card that reads well as a thumbnail: about six pieces, and about six moves."""

        def clutter(card: Card) -> int:
            return abs(card.piece_count - 6) + abs(card.move_count - 6)

        return min((entry.card for entry in self.entries), key=clutter)

    def sample(self, size: int) -> list[Entry]:
        """Entries from all along the listing, preferring those whose first tag is its rule."""
        leading = [e for e in self.entries if filed_tags(e.card.scenario)[:1] == [self.rule]]
        entries = leading if len(leading) >= size else self.entries
        return entries[:: max(1, len(entries) // size)][:size]


def permalink(scenario_id: str) -> str:
    """An address that depends on nothing but the id, and that no id can steer elsewhere."""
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
            listing.entries.append(Entry(card_for(scenario), suite, name, links[name, scenario.id]))
        listings.append(listing)
    return sorted(listings, key=_reading_order)


def _reading_order(listing: Listing) -> tuple[int, int]:
    """Suites that keep to one, two or three dice are the gentle way in, so they come first.

    Other games come after Dice Chess, in the order of their table.
    """
    counts = {len(entry.card.scenario.dice) for entry in listing.entries}
    game = min((list(VARIANTS).index(variant.name) for variant in listing.games), default=0)
    return game, counts.pop() if len(counts) == 1 and 0 not in counts else 4 + (0 in counts)


class WaysIn:
    """The same scenarios, listed again by game, tag, dice, side, review state and verdict."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        self.everything = Listing("browse/all", "All scenarios", entries=list(entries))
        self.tags = self._by_tag()
        self.games = {
            name: self._listing(
                f"browse/{name}",
                variant.title,
                _GAMES.get(name, ""),
                lambda card, name=name: card.scenario.variant == name,
            )
            for name, variant in VARIANTS.items()
        }
        self.dice_counts = [
            self._listing(
                f"dice/{count}",
                counted(count, "die", "dice"),
                f"Scenarios with {counted(count, 'die', 'dice')} to spend.",
                lambda card, count=count: len(card.scenario.dice) == count,
            )
            for count in (1, 2, 3)
        ]
        self.faces = {
            kind: self._listing(
                f"dice/{PIECE_NAMES[kind]}",
                f"{PIECE_NAMES[kind].capitalize()} die",
                f"Scenarios where a die shows {kind}, which lets a {PIECE_NAMES[kind]} move.",
                lambda card, kind=kind: kind in card.scenario.dice,
            )
            for kind in KINDS
        }
        self.sides = [
            self._listing(
                f"browse/{color_name(white).lower()}",
                f"{color_name(white)} to move",
                "",
                lambda card, white=white: card.scenario.position.side_to_move == white,
            )
            for white in (True, False)
        ]
        self.reviews = {
            state: self._listing(
                f"review/{state}",
                *words,
                lambda card, state=state: card.scenario.review_state == state,
            )
            for state, words in REVIEW_STATES.items()
        }
        self.failing = self._listing(
            "browse/failing",
            "The engine disagrees",
            "Either the scenario or the engine is wrong. Each card says where they differ.",
            lambda card: card.fails,
        )

    def __iter__(self) -> Iterator[Listing]:
        yield from (self.everything, self.failing, *self.dice_counts, *self.sides)
        for listings in (self.games, self.tags, self.faces, self.reviews):
            yield from listings.values()

    def _listing(self, stem: str, title: str, note: str, belongs: Callable[..., bool]) -> Listing:
        return Listing(stem, title, note, [entry for entry in self._entries if belongs(entry.card)])

    def _by_tag(self) -> dict[str, Listing]:
        """The most used tags come first."""
        tagged = defaultdict(list)
        for entry in self._entries:
            for tag in filed_tags(entry.card.scenario):
                tagged[tag].append(entry)
        return {
            tag: Listing(
                f"tags/{slug(tag)}",
                RULE_TITLES.get(tag, tag),
                entries=tagged[tag],
                rule=tag if tag in RULE_TITLES else None,
            )
            for tag in sorted(tagged, key=lambda tag: (-len(tagged[tag]), tag))
        }
