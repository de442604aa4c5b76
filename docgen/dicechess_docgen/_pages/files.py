"""The files of a catalog, as they are written."""

from collections.abc import Iterable, Sequence
from typing import Any

from .._drawing import Diagram
from .listings import Shelf
from .pagination import nearby_pages, paginate
from .templates import render


class Pages:
    """Gathers files by their paths from the front page."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def add(self, path: str, template: str, **context: Any) -> None:
        self.files[path] = render(template, **context).encode()

    def add_diagrams(self, diagrams: Iterable[Diagram]) -> None:
        self.files.update((diagram.path, diagram.content) for diagram in diagrams)

    def add_series(
        self, shelf: Shelf, template: str, fragments: Sequence[str], most: int, **context: Any
    ) -> list[str]:
        """Spread fragments over the shelf's pages, and give the page that each is on."""
        pages = list(paginate(fragments, most))
        for number, indexes in enumerate(pages, 1):
            self.add(
                shelf.page(number, "md"),
                template,
                shelf=shelf,
                fragments=fragments[indexes.start : indexes.stop],
                number=number,
                total=len(pages),
                nearby=nearby_pages(number, len(pages)),
                **context,
            )
        return [shelf.page(number) for number, indexes in enumerate(pages, 1) for _ in indexes]
