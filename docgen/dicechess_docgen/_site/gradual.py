"""A site for someone who is waiting: the cards come first, and the fault coverage afterwards."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial

from dicechess_scenarios import Library

from .._pages import Catalog, FaultTrials
from .builder import SiteBuilder, card_among
from .mkdocs import navigation

_PAGES_A_STEP = 10


class GradualBuilder(SiteBuilder):
    """Its `build` tries no fault, and says on the fault pages what is still being worked out."""

    def __init__(self) -> None:
        super().__init__()
        self._trials = FaultTrials(put_off=True)

    @property
    def is_behind(self) -> bool:
        return self._trials.is_behind

    def catch_up(self, library: Library, turn: Callable[[], AbstractContextManager[None]]) -> None:
        """Do what the last build of `library` put off, so that the next is whole and quick.

        This may run beside `build`: it touches the builder only within a `turn`, and briefly.
        A turn may raise to abandon the work.
        """

        def pause() -> None:
            with turn():
                pass

        with turn():
            trials, cards = self._trials.resumed(pause), dict(self._cards)
            drawn = dict(self._sources)
        files = Catalog(library, partial(card_among, cards), trials).files
        paths = [path for path in files if path.endswith(".md") and files[path] != drawn.get(path)]
        for start in range(0, len(paths), _PAGES_A_STEP):
            pages = {path: files[path] for path in paths[start : start + _PAGES_A_STEP]}
            with turn():
                self._render(pages, navigation(files))
                self._sources |= pages
        with turn():
            self._trials.learn(trials)
