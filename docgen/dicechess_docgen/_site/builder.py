"""The catalog as a finished web site, in MkDocs's Material theme and kept in memory."""

import hashlib
from collections.abc import Iterable
from dataclasses import replace
from os import PathLike
from typing import TYPE_CHECKING

from dicechess_scenarios import Library, Result, Suite
from dicechess_scenarios._reports import EngineReport
from dicechess_scenarios._suites import suite_under

from .._pages import CardCache, Catalog, load_house_rules, navigation, read_reports

if TYPE_CHECKING:
    from .theme import SiteTheme, ThemedPage


class SiteBuilder:
    """Builds the site. Later builds redo only the cards and pages that changed.

    Args:
        studio: Link to the ask page, editor and review queue in `studio/`, which the caller adds.
        coverage: Add the fault coverage pages, which take seconds to work out.
        site_url: Where the site will be published, for its 404 page.
        house_rules: A file of house rules, for a library that was loaded without them.
    """

    def __init__(
        self,
        *,
        studio: bool = False,
        coverage: bool = False,
        site_url: str | None = None,
        house_rules: str | PathLike[str] | None = None,
    ) -> None:
        from .theme import site_address  # the rest of docgen works without MkDocs

        self._studio, self._coverage = studio, coverage
        self._site_url = None if site_url is None else site_address(site_url)
        self._house_rules = None if house_rules is None else load_house_rules(house_rules)
        self.failing: list[tuple[Suite, Result]] = []  # in the last build
        self._cards = CardCache()
        self._theme: SiteTheme | None = None
        self._pages: dict[tuple[str, bytes], ThemedPage] = {}  # by the source's path and digest

    def build(
        self, library: Library, results: Iterable[str | PathLike[str]] = ()
    ) -> dict[str, bytes]:
        """Every file of the site, by its path from the front page.

        `results` are reports of `dicechess check --format json`, to be compared by rule.
        """
        from .theme import SiteTheme

        files = self._catalog_files(library, read_reports(results))
        tabs = navigation(files)
        if self._theme is None or self._theme.tabs != tabs:
            self._theme, self._pages = SiteTheme(tabs, self._site_url), {}
        known, self._pages = self._pages, {}
        for path in sorted((path for path in files if path.endswith(".md")), key=_html):
            source = files.pop(path)
            key = (path, hashlib.sha256(source).digest())
            page = self._pages[key] = known.get(key) or self._theme.page(path, source)
            files[_html(path)] = page.html
        return files | self._theme.shared_files(self._pages.values())

    def _catalog_files(self, library: Library, reports: list[EngineReport]) -> dict[str, bytes]:
        if self._house_rules and not library.house_rules:
            suites = (suite_under(self._house_rules, suite) for suite in library.suites)
            library = replace(library, suites=tuple(suites), house_rules=self._house_rules)
        catalog = Catalog(
            library,
            self._cards.next_build(),
            reports,
            studio=self._studio,
            coverage=self._coverage,
        )
        self.failing = catalog.failing
        return catalog.site_files(with_tabs=False)


def _html(source: str) -> str:
    return source.removesuffix(".md") + ".html"
