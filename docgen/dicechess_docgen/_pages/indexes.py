"""The catalog's indexes: every listing of scenarios other than by suite."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from dicechess import PIECE_NAMES, color_name
from dicechess_scenarios import Library
from dicechess_scenarios._base import counted
from dicechess_scenarios._variants import Games

from .._text import KINDS, catalog_tags, rule_titles, slug
from .listings import CatalogEntry, Listing

REVIEW_STATES = {
    "vetted": ("Vetted", "A person approved exactly this position and answer."),
    "unreviewed": ("Unreviewed", "No person has approved or disputed the answer yet."),
    "stale": ("Stale", "The position or the answer changed after the last review."),
    "disputed": ("Disputed", "A reviewer believes that the answer is wrong."),
}

_GAMES = {
    "dice": "The dice name the pieces, a turn has up to three moves, and there is no check.",
    "dice960": "The same game from shuffled back ranks, where only castling differs.",
    "classic": "The ordinary rules: one move a turn, with check, pins and checkmate.",
}


def core_listing(entries: Sequence[CatalogEntry], library: Library) -> Listing:
    note = (
        "The scenarios that the rules cite, or all of them in a folder without rules of its own. "
        "They are the ones to vet first."
    )
    core = [entry for entry in entries if library.is_core(entry.suite, entry.card.scenario)]
    return Listing("review/core", "The core", note, core)


class Indexes:
    """The same scenarios, listed again by game, tag, dice, side, review state and verdict."""

    def __init__(self, entries: Sequence[CatalogEntry], games: Games) -> None:
        self._entries = entries
        self.everything = Listing("browse/all", "All scenarios", entries=list(entries))
        self.tags = self._by_tag(rule_titles(games))
        self.games = {
            name: self._listing(
                f"browse/{name}",
                variant.title,
                _GAMES.get(name, "") if variant.plays_as_our_engine else "",
                lambda card, name=name: card.scenario.variant == name,
            )
            for name, variant in games.items()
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

    def _by_tag(self, titles: dict[str, str]) -> dict[str, Listing]:
        """The most used tags come first."""
        tagged = defaultdict(list)
        for entry in self._entries:
            for tag in catalog_tags(entry.card.scenario):
                tagged[tag].append(entry)
        return {
            tag: Listing(
                f"tags/{slug(tag)}",
                titles.get(tag, tag),
                entries=tagged[tag],
                rule=tag if tag in titles else None,
            )
            for tag in sorted(tagged, key=lambda tag: (-len(tagged[tag]), tag))
        }
