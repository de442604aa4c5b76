"""The catalog of a folder, kept up to date in memory."""

import secrets
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from dicechess_docgen._drawing import piece_and_dice_files
from dicechess_docgen._pages import STATIC
from dicechess_docgen._site import GradualBuilder
from dicechess_scenarios import Library

from .._folder import WatchedFolder

_POLL_SECONDS = 0.2


@dataclass(frozen=True)
class Build:
    """The whole site. A request reads one build, so it never sees half of a rebuild."""

    files: Mapping[str, bytes] = field(default_factory=dict)
    failure: str | None = None  # why these files are out of date, if they are
    name: str = field(default_factory=lambda: secrets.token_hex(8))
    is_behind: bool = False  # whether its fault coverage is still being worked out


class LiveCatalog:
    """Rebuilds the site when a suite changes, and tells `complain` what is wrong with one."""

    def __init__(self, path: Path, complain: Callable[[object], None]) -> None:
        self.build = Build(_shared_files())
        self.is_ready = False  # whether the first build, which takes seconds, is over
        self.folder = WatchedFolder(path)
        self._built: Library | None = None
        self._builder = GradualBuilder()
        self._complain = complain
        self._reported: set[str] = set()
        self._lock = threading.Lock()
        self._nudged = threading.Event()
        self._stopped = threading.Event()

    def refresh(self) -> None:
        """Bring `build` up to date with the files. Any thread may call this."""
        with self._lock:
            try:
                self._rebuild()
                if not self.is_ready:
                    self._rebuild()  # with whatever was saved meanwhile
            except Exception as error:  # whatever went wrong, the next edit may put it right
                self._fail(error)
            self.is_ready = True

    def catch_up(self) -> None:
        """Try the faults that the builds put off, without holding up a save, and then draw them.

        The build keeps its name, so that readers of other pages are not disturbed.
        """
        trials = self._builder.trials
        try:
            trials.catch_up()
            with self._lock:
                if self._built is not None and self.build.is_behind and not self._stopped.is_set():
                    files = self._builder.build(self._built)
                    self.build = replace(self.build, files=files, is_behind=bool(trials.waiting))
        except Exception as error:
            with self._lock:
                self._fail(error)

    def _fail(self, error: Exception) -> None:
        failure = f"The catalog could not be rebuilt: {error}"
        if failure != self.build.failure and not self._stopped.is_set():
            self._complain(failure)
            self.build = Build(self.build.files, failure)

    def nudge(self) -> None:
        """Have the watcher look now."""
        self._nudged.set()

    def _rebuild(self) -> None:
        library = self.folder.library()
        if library is self._built:
            return
        self._built = library
        problems = [str(problem) for problem in (*library.problems, *library.warnings)]
        for problem in problems:
            if problem not in self._reported:
                self._complain(problem)
        self._reported = set(problems)
        files = self._builder.build(library)
        if files != self.build.files or self.build.failure:
            self.build = Build(files, is_behind=bool(self._builder.trials.waiting))

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Build and rebuild in the background for as long as the block runs."""
        for job in (self._watch, self._keep_up):
            threading.Thread(target=job, daemon=True).start()
        try:
            yield
        finally:
            self._stopped.set()
            self.nudge()
            if self._lock.acquire(timeout=1):  # long enough for a build to clear its scratch folder
                self._lock.release()

    def _keep_up(self) -> None:
        while not self._stopped.wait(_POLL_SECONDS):
            if self.build.is_behind:
                self.catch_up()

    def _watch(self) -> None:
        while not self._stopped.is_set():
            started, build = time.thread_time(), self.build
            self.refresh()
            # A huge folder is looked over less often, so that idling stays cheap.
            looking = time.thread_time() - started if self.build is build else 0
            self._nudged.wait(min(max(_POLL_SECONDS, 10 * looking), 3))
            self._nudged.clear()


def _shared_files() -> dict[str, bytes]:
    """What the editor borrows from the catalog, and so needs before the first build."""
    styles = {f"static/{name}": (STATIC / name).read_bytes() for name in ("theme.css", "logo.svg")}
    return piece_and_dice_files() | styles
