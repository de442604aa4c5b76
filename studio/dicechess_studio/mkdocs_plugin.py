"""``plugins: [dicechess]``: the catalog, and optionally the studio, in a MkDocs site."""

import re
from dataclasses import replace
from functools import partial
from pathlib import Path

from markdown import Extension, Markdown
from mkdocs.config import config_options as option
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import get_plugin_logger
from mkdocs.structure.files import File
from mkdocs.utils import get_relative_url

from dicechess_docgen import BuildError
from dicechess_docgen._markdown import CitingPage, add_citations
from dicechess_docgen._pages import CardCache, Catalog, read_reports
from dicechess_docgen._site import CatalogPlugin
from dicechess_scenarios import Library, bundled_dir, load_suites

from ._static_site import ViewCache, runtime_files, studio_files

__all__ = ["DiceChessPlugin"]

_log = get_plugin_logger("dicechess")
_EXTENSION = ("dicechess", "dicechess_docgen.markdown_extension")
_FOLDER = re.compile(r"\w[\w.-]*(/\w[\w.-]*)*")


class Options(Config):  # type: ignore[no-untyped-call]
    """Paths start at the folder of mkdocs.yml. All but `path` are options of `dicechess build`."""

    suites = option.ListOfPaths(default=[])
    exclude = option.ListOfItems(option.Type(str), default=[])
    path = option.Type(str, default="catalog")
    studio = option.Type(bool, default=False)
    coverage = option.Type(bool, default=False)
    results = option.ListOfItems(option.File(exists=True), default=[])
    house_rules = option.Optional(option.File(exists=True))
    pyodide = option.Optional(option.Dir(exists=True))
    send_to = option.Type(str, default="")


class _CitationsExtension(Extension):
    """The Markdown extension, drawing on the catalog that the plugin has just made."""

    def __init__(self, plugin: "DiceChessPlugin") -> None:
        super().__init__()
        self._plugin = plugin

    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802
        add_citations(md, lambda: self._page(md))

    def _page(self, md: Markdown) -> CitingPage:
        file = md.treeprocessors["relpath"].file  # type: ignore[attr-defined]
        root = get_relative_url(f"{self._plugin.path}/", file.url)
        source = Path(file.abs_src_path) if file.abs_src_path else None
        return CitingPage(self._plugin.catalog, root, source, error=PluginError)


class DiceChessPlugin(CatalogPlugin):  # type: ignore[no-untyped-call]
    """Loads the suites before each build."""

    config_class = Options
    config: Options
    catalog: Catalog

    def __init__(self) -> None:
        super().__init__()
        self._cards = CardCache()
        self._views = ViewCache()
        self._paths: list[Path] = []
        self._shown = Library()
        self._is_serving = False

    def on_startup(self, *, command: str, dirty: bool) -> None:
        """MkDocs keeps a plugin that has this method, and so its cards, between rebuilds."""
        self._is_serving = command == "serve"
        self.carry_over.is_dirty = dirty

    def on_config(self, config: MkDocsConfig) -> None:
        self.path = self.config.path.strip("/")
        if not _FOLDER.fullmatch(self.path):
            raise PluginError(
                f"the dicechess plugin's path is {self.config.path!r}: "
                "it must be a folder inside the site, such as 'catalog'"
            )
        local = Path(config.config_file_path or "").parent / "scenarios"
        default = local if local.is_dir() else bundled_dir()
        self._paths = [Path(path) for path in self.config.suites] or [default]
        sources = (*self._paths, *self.config.results, self.config.house_rules)
        config.watch.extend(str(source) for source in sources if source)
        # A site that is also built with Zensical names the extension, which ours replaces.
        others = [name for name in config.markdown_extensions if name not in _EXTENSION]
        config["markdown_extensions"] = [*others, _CitationsExtension(self)]

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        library = load_suites(
            self._paths, exclude=self.config.exclude, house_rules=self.config.house_rules
        )
        if library.problems and not self._is_serving:
            raise PluginError("\n".join(map(str, library.problems)))
        for problem in (*library.problems, *library.unchecked):
            _log.warning("%s", problem)  # the pages show them too, and the next edit may fix them
        try:
            self.catalog = self._catalog(self._to_show(library), config)
            self.files = self.catalog.site_files() | self._studio(library)
        except BuildError as error:
            raise PluginError(str(error)) from error
        if self._is_serving:
            self.carry_over.hide(Path(config.site_dir), self.path)

    def _to_show(self, library: Library) -> Library:
        """The last library again, with the new problems, while they keep one of its suites out.

        That suite's open page would otherwise turn into a 404, which never reloads itself.
        """
        gone = {s.path for s in self._shown.suites} - {s.path for s in library.suites}
        if library.problems and any(path.exists() for path in gone):
            return replace(self._shown, problems=library.problems)
        self._shown = library
        return library

    def _catalog(self, library: Library, config: MkDocsConfig) -> Catalog:
        options = self.config
        return Catalog(
            library,
            self._cards.next_build(),
            read_reports(options.results),
            studio=options.studio,
            coverage=options.coverage,
            site_page=partial(self._site_page, config),
        )

    def _site_page(self, config: MkDocsConfig, file: Path) -> str | None:
        docs = Path(config.docs_dir).resolve()
        if not file.is_relative_to(docs):
            return None
        page = File(str(file.relative_to(docs)), None, config.site_dir, config.use_directory_urls)
        return get_relative_url(page.url, f"{self.path}/")

    def _studio(self, library: Library) -> dict[str, bytes]:
        options = self.config
        if not options.studio:
            return {}
        runtime = runtime_files(Path(options.pyodide) if options.pyodide else None, _log.info)
        return studio_files(library, self._paths, runtime, options.send_to, self._views)
