"""The catalog as a finished web site, built with MkDocs and kept in memory."""

import json
from collections.abc import Iterable
from dataclasses import replace
from os import PathLike
from typing import Any

from dicechess_scenarios import Library, Result, Suite
from dicechess_scenarios._reports import EngineReport
from dicechess_scenarios._suites import suite_under

from .._pages import CardCache, Catalog, load_house_rules, navigation, read_reports

_SEARCH_INDEX = "search/search_index.json"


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
        from .mkdocs import MkDocsRunner, site_address  # the rest of docgen works without MkDocs

        self._studio, self._coverage = studio, coverage
        self._mkdocs = MkDocsRunner(None if site_url is None else site_address(site_url))
        self._house_rules = None if house_rules is None else load_house_rules(house_rules)
        self.failing: list[tuple[Suite, Result]] = []  # in the last build
        self._cards = CardCache()
        self._sources: dict[str, bytes] = {}
        self._rendered: dict[str, bytes] = {}
        self._search_config: Any = None
        self._search_entries: dict[str, list[Any]] = {}

    def build(
        self, library: Library, results: Iterable[str | PathLike[str]] = ()
    ) -> dict[str, bytes]:
        """Every file of the site, by its path from the front page.

        `results` are reports of `dicechess check --format json`, to be compared by rule.
        """
        files = self._catalog_files(library, read_reports(results))
        sources = {path: files.pop(path) for path in list(files) if path.endswith(".md")}
        changed = {path for path in sources if sources[path] != self._sources.get(path)}
        if navigation(sources) != navigation(self._sources):
            changed = set(sources)
        if changed:
            self._render({path: sources[path] for path in changed}, navigation(sources))
        for path in self._sources.keys() - sources.keys():
            del self._rendered[_html(path)]
            self._search_entries.pop(_html(path), None)
        self._sources = sources
        return self._rendered | files | {_SEARCH_INDEX: self._search_index()}

    def close(self) -> None:
        """Cancel a build in another thread, and wait until its temporary files are removed.

        That build, and any later one, raises `BuildError`.
        """
        self._mkdocs.close()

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

    def _render(self, pages: dict[str, bytes], tabs: dict[str, str]) -> None:
        rendered = self._mkdocs.run(pages, tabs)
        search = json.loads(rendered.pop(_SEARCH_INDEX))
        self._rendered.update(rendered)
        self._search_config = search["config"]
        self._search_entries.update((_html(path), []) for path in pages)
        for entry in search["docs"]:
            self._search_entries[entry["location"].partition("#")[0]].append(entry)

    def _search_index(self) -> bytes:
        docs = [entry for _, entries in sorted(self._search_entries.items()) for entry in entries]
        index = {"config": self._search_config, "docs": docs}
        return json.dumps(index, separators=(",", ":")).encode()


def _html(source: str) -> str:
    return source.removesuffix(".md") + ".html"
