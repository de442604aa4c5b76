"""The ``dicechess`` Markdown extension: ``scenario`` fences and ``scenario:`` links on any page.

The MkDocs plugin turns it on. In Zensical it draws on the pages of ``dicechess build --pages``.
"""

import posixpath
from functools import lru_cache
from pathlib import Path
from typing import Any

from markdown import Extension, Markdown

from dicechess_scenarios import bundled_dir, load_suites

from ._errors import BuildError
from ._markdown import CitingPage, add_citations
from ._pages import Catalog
from ._site import last_written

__all__ = ["ScenarioExtension"]


class ScenarioExtension(Extension):
    """Takes those of the plugin's options that decide the boards, as the pages were written."""

    def __init__(self, **options: Any) -> None:
        self.config = {
            "suites": [[], "Files and folders of scenarios. Default: scenarios, else ours."],
            "exclude": [[], "Patterns of files among them that are not suites."],
            "house_rules": ["", "A file of house rules. Default: the one beside the suites."],
            "path": ["catalog", "The catalog's folder, inside the site's docs."],
        }
        super().__init__(**options)

    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802
        add_citations(md, lambda: self._page(md))

    def _page(self, md: Markdown) -> CitingPage:
        path = self.getConfig("path").strip("/")
        context: Any = next((p for p in md.preprocessors if _is_zensical_context(p)), None)
        if context is None:  # plain Markdown, whose page is taken to be at the top of its site
            if "relpath" in md.treeprocessors:
                raise BuildError("in MkDocs, add dicechess to plugins, which adds the catalog too")
            return CitingPage(self._catalog(Path(), None), f"{path}/")
        project = Path(context.config["root_dir"])
        docs = project / context.config["docs_dir"]
        written = last_written(docs / path)
        if written is None:
            raise BuildError(f"there is no catalog: run dicechess build --pages {docs / path}")
        root = posixpath.relpath(path, posixpath.dirname(context.page.path) or ".") + "/"
        catalog = self._catalog(project, written)
        return CitingPage(catalog, root, docs / context.page.path, written_in=docs / path)

    def _catalog(self, project: Path, written: int | None) -> Catalog:
        options = self.getConfigs()
        rules = (project / options["house_rules"]).absolute() if options["house_rules"] else None
        return _load(_paths(project, options["suites"]), tuple(options["exclude"]), rules, written)


def _is_zensical_context(preprocessor: object) -> bool:
    """Zensical tells extensions about the page through a preprocessor that does nothing else."""
    return getattr(preprocessor, "name", None) == "rendering_context"


def _paths(project: Path, suites: list[str] | str) -> tuple[Path, ...]:
    given = [project / path for path in ([suites] if isinstance(suites, str) else suites)]
    local = project / "scenarios"
    return tuple(map(Path.absolute, given or [local if local.is_dir() else bundled_dir()]))


@lru_cache(maxsize=1)
def _load(
    paths: tuple[Path, ...], exclude: tuple[str, ...], house_rules: Path | None, written: int | None
) -> Catalog:
    """Made once for all of a site's pages, and again when the catalog has been written again."""
    library = load_suites(paths, exclude=exclude, house_rules=house_rules)
    if library.problems:
        raise BuildError("\n".join(map(str, library.problems)))
    return Catalog(library)
