"""Generate the catalog's source files from suites: Markdown pages, pictures and scripts.

These are plain files with relative links, so they build at any depth of any site.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import zip_longest
from pathlib import Path

from dicechess_scenarios import Library, Result, Scenario, Suite
from dicechess_scenarios._coverage import coverage as fault_coverage
from dicechess_scenarios._house_rules import games_of
from dicechess_scenarios._reports import EngineReport
from dicechess_scenarios._rulebook import ScenarioIndex

from .._cards import Card
from .._drawing import piece_and_dice_files
from .citations import Evidence, EvidenceFinder
from .downloads import add_downloads
from .engines import add_engine_pages
from .faults import add_fault_pages
from .files import Pages
from .frame import framed
from .front_page import add_front_page
from .house_rules import add_house_rules_page
from .indexes import Indexes, core_listing
from .listings import CatalogEntry, Listing, list_suites
from .rules import RulesPages, rulebooks_of
from .search_index import search_index
from .templates import STATIC, render

_PAGE = "listing.md.jinja"
_CARDS_PER_PAGE = 30
_TILES_PER_PAGE = 240
_LINKS_PER_PAGE = 300
_HAS_STUDIO = b'document.documentElement.dataset.studio = "";\n'


def catalog_files(
    library: Library, *, studio: bool = False, coverage: bool = False
) -> dict[str, bytes]:
    """The catalog's source files, by path, for a folder inside a MkDocs project's `docs`.

    With `studio` they link to the studio's pages in `studio/`, which the caller adds.
    `coverage` adds the fault coverage pages, which take seconds to work out.
    """
    return Catalog(library, studio=studio, coverage=coverage).site_files()


class Catalog(Pages):
    """Writes every page. Suites go first, since the other pages link to their cards."""

    def __init__(
        self,
        library: Library,
        card_for: Callable[[Scenario], Card] = Card,
        reports: Sequence[EngineReport] = (),
        *,
        studio: bool = False,
        coverage: bool = False,
        site_page: Callable[[Path], str | None] = lambda file: None,
    ) -> None:
        """`site_page` gives the link from the front page to a file of a site around the catalog."""
        games = games_of(library.house_rules)
        super().__init__(studio, games)
        self._problems, house_rules = library.problems, library.house_rules
        self._game = house_rules.name if house_rules else None
        self._suites = list_suites(library.suites, card_for)
        self._entries = [entry for listing in self._suites for entry in listing.entries]
        self._indexes = Indexes(self._entries, games)
        self._index = ScenarioIndex(library.suites)
        self._finder = EvidenceFinder(self._entries, card_for, games)
        rulebooks = rulebooks_of(library)
        for entry in self._entries:
            cited = (entry.suite, entry.card.scenario)
            entry.statements = [s for book in rulebooks for s in book.statements_citing(*cited)]
        self._add_static_files()
        for listing, following in zip_longest(self._suites, self._suites[1:]):
            self._add_suite(listing, following)
        self._coverage = None
        if coverage:
            cards = [entry.card for entry in self._entries]
            caught = {id(card.scenario): card.catches for card in cards}
            self._coverage = fault_coverage((c.scenario for c in cards), lambda s: caught[id(s)])
            self._add_listings(add_fault_pages(self, self._entries, self._coverage))
        core = core_listing(self._entries, library)
        self._add_listings([core, *self._indexes])
        listed = {each.suite.path.resolve(): each.page() for each in self._suites if each.suite}
        rules = RulesPages(self, rulebooks, self._finder, lambda f: listed.get(f) or site_page(f))
        html = rules.add(self._indexes.tags, house_rules=house_rules, problems=library.problems)
        self._add_directories()
        if reports:
            add_engine_pages(self, self._entries, reports, rules)
        if house_rules:
            add_house_rules_page(self, house_rules)
        add_downloads(
            self,
            library,
            suites=self._suites,
            indexes=self._indexes,
            coverage=self._coverage,
            engines=len(reports),
        )
        add_front_page(self, library, rules, html, self._indexes, suites=self._suites, core=core)
        self.files["static/scenarios.js"] = search_index(self._entries, html.statements)

    def evidence(self, name: str) -> Evidence:
        """The scenario that another page of the site cites. Raises `UnresolvedError`."""
        return self._finder.find(name, *self._index.resolve(name))

    def site_files(self, *, with_tabs: bool = True) -> dict[str, bytes]:
        """Every file, by its path from the front page."""
        return framed(self.files, with_tabs=with_tabs, game=self._game)

    @property
    def failing(self) -> list[tuple[Suite, Result]]:
        return [(entry.suite, entry.card.result) for entry in self._entries if entry.card.fails]

    def _add_static_files(self) -> None:
        self.files.update(piece_and_dice_files())
        for path in sorted(STATIC.iterdir()):
            self.files[f"static/{path.name}"] = path.read_bytes()
        if self.studio:
            self.files["static/catalog.js"] = _HAS_STUDIO + self.files["static/catalog.js"]

    def _add_suite(self, listing: Listing, following: Listing | None) -> None:
        self.add_diagrams(d for entry in listing.entries for d in entry.card.diagrams)
        cards = [self._fragment("card", entry) for entry in listing.entries]
        problems = [p for p in self._problems if listing.suite and p.path == listing.suite.path]
        pages = self.add_series(
            listing,
            _PAGE,
            cards,
            _CARDS_PER_PAGE,
            layout="cards",
            problems=problems,
            after=following,
        )
        for entry, page in zip(listing.entries, pages, strict=True):
            entry.page = page
            self.files[entry.permalink] = self._fragment("permalink", entry).encode()
            if turns := entry.card.turns:
                self.files[turns.path] = turns.content

    def _add_listings(self, listings: Iterable[Listing]) -> None:
        for listing in listings:
            tiles = [self._fragment("tile", entry) for entry in listing.entries]
            self.add_series(listing, _PAGE, tiles, _TILES_PER_PAGE, layout="tiles", problems=[])

    def _add_directories(self) -> None:
        for name, listings in (("suites", self._suites), ("tags", self._indexes.tags.values())):
            links = [render("listing-link.html.jinja", listing=listing) for listing in listings]
            directory = Listing(f"browse/{name}", f"All {name}")
            self.add_series(directory, _PAGE, links, _LINKS_PER_PAGE, layout="links", problems=[])

    def _fragment(self, name: str, entry: CatalogEntry) -> str:
        """A card, tile or permanent link, cached on the card until its links change."""
        anchors = (statement.anchor for statement in entry.statements)
        boards = (diagram.address for diagram in entry.card.diagrams)
        links = (self.studio, entry.listing_name, entry.permalink, entry.page, *anchors, *boards)
        rendered = entry.card.rendered
        if name not in rendered or rendered[name][0] != links:
            rendered[name] = links, render(f"{name}.html.jinja", entry=entry, studio=self.studio)
        return rendered[name][1]
