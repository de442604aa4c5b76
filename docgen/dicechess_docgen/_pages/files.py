"""Collects the catalog's files while its pages are rendered."""

from collections.abc import Iterable, Sequence
from typing import Any

from dicechess_scenarios._variants import Games

from .._drawing import Diagram, Sheets
from .._text import rule_titles
from .listings import Listing
from .pagination import nearby_pages, paginate
from .templates import render


class Pages:
    """Gathers files by their paths from the front page.

    With `studio`, the site will have the studio's pages too, and these may link to them.
    """

    def __init__(self, studio: bool, games: Games) -> None:
        self.files: dict[str, bytes] = {}
        self._sheets = Sheets()
        self.studio = studio
        self.rule_titles = rule_titles(games)

    def add(self, path: str, template: str, **context: Any) -> None:
        page = render(template, studio=self.studio, RULE_TITLES=self.rule_titles, **context)
        self.files[path] = page.encode()

    def add_diagrams(self, diagrams: Iterable[Diagram]) -> None:
        """Call this before rendering them: it gives them their addresses."""
        self.files.update(self._sheets.place(diagrams))

    def add_series(
        self, listing: Listing, template: str, fragments: Sequence[str], limit: int, **context: Any
    ) -> list[str]:
        """Spread fragments over the listing's pages, and give the page that each is on."""
        pages = list(paginate(fragments, limit))
        for number, indexes in enumerate(pages, 1):
            self.add(
                listing.page(number, "md"),
                template,
                listing=listing,
                fragments=fragments[indexes.start : indexes.stop],
                number=number,
                total=len(pages),
                nearby=nearby_pages(number, len(pages)),
                **context,
            )
        return [listing.page(number) for number, indexes in enumerate(pages, 1) for _ in indexes]
