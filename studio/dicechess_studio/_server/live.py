"""The catalog of a folder, kept up to date in memory."""

import secrets
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from dicechess_docgen import SiteBuilder
from dicechess_docgen._drawing import piece_and_dice_files
from dicechess_docgen._pages import STATIC
from dicechess_scenarios import Library

from .._folder import WatchedFolder

_POLL_SECONDS = 0.2


@dataclass(frozen=True)
class Build:
    """The whole site. A request reads one build, so it never sees half of a rebuild."""

    files: Mapping[str, bytes] = field(default_factory=dict)
    failure: str | None = None  # why these files are out of date, if they are
    name: str = field(default_factory=lambda: secrets.token_hex(8))


class LiveCatalog:
    """Rebuilds the site when a suite changes, and passes each new problem to `report`."""

    def __init__(
        self,
        path: Path,
        report: Callable[[object], None],
        exclude: Sequence[str] = (),
        house_rules: Path | None = None,
    ) -> None:
        self.build = Build(_shared_files())
        self.is_ready = False  # whether the first build, which takes seconds, is over
        self.folder = WatchedFolder(path, exclude, house_rules)
        self._built: Library | None = None
        self._builder = SiteBuilder(studio=True)
        self._report = report
        self._reported: set[str] = set()
        self._lock = threading.Lock()
        self._woken = threading.Event()
        self._stopped = threading.Event()

    def refresh(self) -> None:
        """Bring `build` up to date with the files. Any thread may call this."""
        with self._lock:
            try:
                self._rebuild()
                if not self.is_ready:
                    self._rebuild()  # with whatever was saved meanwhile
            except Exception as error:  # whatever went wrong, the next edit may fix it
                self._fail(error)
            self.is_ready = True

    def _fail(self, error: Exception) -> None:
        failure = f"The catalog could not be rebuilt: {error}"
        if failure != self.build.failure and not self._stopped.is_set():
            self._report(failure)
            self.build = Build(self.build.files, failure)

    def wake(self) -> None:
        """Make the watcher check the files now."""
        self._woken.set()

    def _rebuild(self) -> None:
        library = self.folder.library()
        if library is self._built:
            return
        self._built = library
        problems = [str(problem) for problem in (*library.problems, *library.unchecked)]
        for problem in problems:
            if problem not in self._reported and not self._stopped.is_set():
                self._report(problem)
        self._reported = set(problems)
        files = self._builder.build(library)
        if files != self.build.files or self.build.failure:
            self.build = Build(files)

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Build and rebuild in the background for as long as the block runs."""
        threading.Thread(target=self._watch, daemon=True).start()
        try:
            yield
        finally:
            self._stopped.set()
            self.wake()

    def _watch(self) -> None:
        while not self._stopped.is_set():
            started, build = time.thread_time(), self.build
            self.refresh()
            # A huge folder is polled less often, so that idling stays cheap.
            cost = time.thread_time() - started if self.build is build else 0
            self._woken.wait(min(max(_POLL_SECONDS, 10 * cost), 3))
            self._woken.clear()


def _shared_files() -> dict[str, bytes]:
    """The catalog's files that the editor uses too, and so needs before the first build."""
    names = ("theme.css", "logo.svg", "board.css", "board.js", "player.js", "notation.js")
    return piece_and_dice_files() | {f"static/{n}": (STATIC / n).read_bytes() for n in names}
