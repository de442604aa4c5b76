"""The catalog as a finished web site, built with MkDocs and kept in memory."""

import json
import os
import tempfile
from pathlib import Path
from typing import Any

from dicechess_docgen._card import Card, make_card
from dicechess_docgen._catalog import Catalog
from dicechess_docgen._errors import BuildError
from dicechess_docgen._templates import TEMPLATES
from dicechess_scenarios import Library, Scenario

_SEARCH_INDEX = "search/search_index.json"
# These name no user's text and never change, so a page's HTML depends on its own source alone.
_NAVIGATION = {"Catalog": "index.md", "Rules": "rules.md", "All scenarios": "browse/all.md"}
# Source maps, word stemmers for other languages, and a site map that has no address to give.
_UNUSED = ("*.map", "assets/javascripts/lunr/*", "assets/javascripts/lunr/*/*", "sitemap.xml*")


class SiteBuilder:
    """Builds the site. Asked again, it redoes only the cards and pages that changed."""

    def __init__(self) -> None:
        self._cards: dict[tuple[str, str], Card] = {}
        self._sources: dict[str, bytes] = {}
        self._rendered: dict[str, bytes] = {}
        self._search_config: Any = None
        self._search_entries: dict[str, list[Any]] = {}

    def build(self, library: Library) -> dict[str, bytes]:
        """Every file of the site, by its path from the front page."""
        files = self._catalog_files(library)
        sources = {path: files.pop(path) for path in list(files) if path.endswith(".md")}
        changed = {path for path in sources if sources[path] != self._sources.get(path)}
        if changed:
            self._render({path: sources[path] for path in {*changed, *_NAVIGATION.values()}})
        for path in self._sources.keys() - sources.keys():
            del self._rendered[_html(path)]
            self._search_entries.pop(_html(path), None)
        self._sources = sources
        return self._rendered | files | {_SEARCH_INDEX: self._search_index()}

    def _catalog_files(self, library: Library) -> dict[str, bytes]:
        known, self._cards = self._cards, {}

        def card_for(scenario: Scenario) -> Card:
            key = (scenario.id, scenario.digest)
            card = known.get(key)
            if card is None or card.scenario != scenario:
                card = make_card(scenario)
            self._cards[key] = card
            return card

        return Catalog(library, card_for).files

    def _render(self, pages: dict[str, bytes]) -> None:
        rendered = _run_mkdocs(pages)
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


def _run_mkdocs(pages: dict[str, bytes]) -> dict[str, bytes]:
    """Build these pages in a scratch folder, since MkDocs empties the folder it writes to."""
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")  # the theme prints a banner on import
    from mkdocs.commands.build import build
    from mkdocs.config import load_config
    from mkdocs.exceptions import MkDocsException

    try:
        with tempfile.TemporaryDirectory(prefix="dicechess-") as scratch:
            project = Path(scratch)
            for path, source in pages.items():
                (project / "docs" / path).parent.mkdir(parents=True, exist_ok=True)
                (project / "docs" / path).write_bytes(source)
            (project / "mkdocs.yml").write_text(_configuration(), encoding="utf-8")
            build(load_config(str(project / "mkdocs.yml")))
            return _read_site(project / "site")
    except (MkDocsException, OSError) as error:
        raise BuildError(f"MkDocs could not build the catalog: {error}") from error


def _configuration() -> str:
    return json.dumps(  # JSON is YAML
        {
            "INHERIT": str(TEMPLATES / "theme.yml"),
            "site_name": "Dice Chess Catalog",
            "nav": [{title: page} for title, page in _NAVIGATION.items()],
            "theme": {"logo": "static/logo.svg", "favicon": "static/logo.svg"},
            "extra_css": ["static/theme.css", "static/catalog.css", "static/card.css"],
            "extra_javascript": ["static/catalog.js"],
        },
        ensure_ascii=False,
    )


def _read_site(site: Path) -> dict[str, bytes]:
    return {
        path.relative_to(site).as_posix(): path.read_bytes()
        for path in site.rglob("*")
        if path.is_file() and not any(map(path.match, _UNUSED))
    }
