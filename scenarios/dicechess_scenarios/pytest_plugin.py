"""The pytest plugin: every scenario of every suite is a test.

pytest imports this module in every run of every project that installs the package. So it
imports nothing else of ours until a data file is found or an option asks for it.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Generator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from ._pytest import Discovery, EngineRun

__all__: list[str] = []

_PASSED_OVER = ("build", "dist", "venv", "CVS", "_darcs", "{arch}", "*.egg")  # norecursedirs
_DISCOVERY = pytest.StashKey["Discovery"]()
_BUNDLED = "dicechess-bundled"
_NAMED_BUNDLED = pytest.StashKey[list[str]]()  # the arguments that name bundled suites or tests
_ONLY_BUNDLED = pytest.StashKey[bool]()


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("dicechess", "Dice Chess scenarios")
    group.addoption(
        "--dicechess-tag",
        action="append",
        default=[],
        metavar="TAG",
        help="Run only the scenarios with this tag. Repeatable.",
    )
    group.addoption(
        "--dicechess-variant",
        action="append",
        default=[],
        choices=("dice", "dice960", "classic"),
        help="Leave out the scenarios of other games. Repeatable.",
    )
    group.addoption(
        "--dicechess-bundled",
        action="store_true",
        help="Also run the suites that come with dicechess.",
    )
    group.addoption(
        "--dicechess-engine",
        metavar="COMMAND",
        help="Check the scenarios against the engine that this command starts.",
    )
    group.addoption(
        "--dicechess-uci",
        metavar="COMMAND",
        help="Check the classical scenarios against a UCI engine that answers go perft.",
    )
    group.addoption(
        "--dicechess-perft-script",
        metavar="COMMAND",
        help="Check them against a program that is called as COMMAND DEPTH FEN [MOVES].",
    )
    group.addoption(
        "--dicechess-timeout",
        type=float,
        metavar="SECONDS",
        help="How long that engine may take for one request. Default: 10.",
    )
    group.addoption(
        "--dicechess-known-failures",
        metavar="FILE",
        help="Expect the wrong answers that this file lists.",
    )
    group.addoption(
        "--dicechess-house-rules",
        metavar="FILE",
        help="Derive the expected answers under the house rules in this file.",
    )
    parser.addini(
        "dicechess_exclude",
        "Globs for the files and folders among the suites that are not suites.",
        type="args",
    )
    parser.addini(
        "dicechess_bundled",
        "Also run the suites that come with dicechess when pytest is given no paths.",
        type="bool",
        default=False,
    )


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "dicechess(tag): a Dice Chess scenario, once for each tag")
    config.pluginmanager.register(_Observer(config), "dicechess-observer")
    _choose_engine(config)
    _take_bundled_arguments(config)
    files = config.option.dicechess_known_failures, config.option.dicechess_house_rules
    if config.option.dicechess_outside is not None or any(files):
        from ._pytest import EngineRun

        EngineRun.of(config)


def _choose_engine(config: pytest.Config) -> None:
    """Set ``dicechess_outside`` to the option that names an engine, and its command."""
    options = config.option
    commands = {
        "engine": options.dicechess_engine,
        "uci": options.dicechess_uci,
        "perft-script": options.dicechess_perft_script,
    }
    given = [name for name, command in commands.items() if command is not None]
    if len(given) > 1:
        raise pytest.UsageError(f"--dicechess-{given[0]} cannot go with --dicechess-{given[1]}")
    options.dicechess_outside = (given[0], commands[given[0]]) if given else None
    if given and given != ["engine"]:
        if set(options.dicechess_variant) - {"classic"}:
            raise pytest.UsageError(f"--dicechess-{given[0]} plays only classical chess")
        options.dicechess_variant = ["classic"]


def _take_bundled_arguments(config: pytest.Config) -> None:
    """The ids of the bundled tests name no file on disk, which pytest would refuse."""
    paths = {argument: Path(argument.partition("::")[0]) for argument in config.args}
    named = [arg for arg, path in paths.items() if _BUNDLED in path.parts and not path.exists()]
    others = [argument for argument in config.args if argument not in named]
    config.stash[_NAMED_BUNDLED], config.stash[_ONLY_BUNDLED] = named, bool(named and not others)
    if others or config.option.dicechess_outside is not None:
        config.args = others
    elif named:  # the project is still collected, to find its engine fixture
        folders = [config.rootpath / path for path in config.getini("testpaths")]
        config.args = [str(f) for f in folders if f.exists()] or [str(config.invocation_params.dir)]


class _Observer:
    """Records the nodes that may define an engine, and passes events to the `EngineRun`."""

    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self.run: EngineRun | None = None
        self.collectors: list[pytest.Collector] = []

    def pytest_collectstart(self, collector: pytest.Collector) -> None:
        self.collectors.append(collector)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, Any, None]:
        outcome = yield
        if record := vars(item).pop("dicechess_record", None):
            outcome.get_result().dicechess_record = record

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, Any, None]:
        outcome = yield
        if self.run and not outcome.excinfo:
            self.run.judge(session)

    def pytest_sessionstart(self) -> None:
        if self.run:
            self.run.start()

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self.run:
            self.run.finish(session)

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_terminal_summary(self, terminalreporter: Any) -> Generator[None, None, None]:
        yield  # pytest's line for each failure goes first, or it would scroll the causes away
        if self.run:
            self.run.print_summary(terminalreporter)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        record = getattr(report, "dicechess_record", None)
        if record and not hasattr(self._config, "workerinput"):
            from ._pytest import EngineRun

            EngineRun.of(self._config).add_record(record)


def pytest_ignore_collect(collection_path: Path, config: pytest.Config) -> bool | None:
    """A folder of suites is not lost for being called ``build``."""
    if not any(map(collection_path.match, _PASSED_OVER)) or not collection_path.is_dir():
        return None
    return False if _discovery(config).must_enter(collection_path) else None


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix in (".py", ".pyc"):
        return None
    if file_path.name == "rules.md":
        return _collect_rulebook(file_path, parent)
    named = parent.session.isinitpath(file_path)
    is_suite, problem = _discovery(parent.config).classify(file_path, named=named)
    if not (is_suite or problem):
        return None
    from ._pytest import SuiteCollector, suite_nodeid

    nodeid = suite_nodeid(file_path, parent.config.rootpath)
    collector = SuiteCollector.from_parent(parent, path=file_path, nodeid=nodeid)
    collector.problem = problem
    return collector


def _collect_rulebook(path: Path, parent: pytest.Collector) -> pytest.Collector:
    from ._pytest import RulebookCollector, suite_nodeid

    nodeid = suite_nodeid(path, parent.config.rootpath)
    return RulebookCollector.from_parent(parent, path=path, nodeid=nodeid)


def _discovery(config: pytest.Config) -> Discovery:
    if _DISCOVERY not in config.stash:
        from ._pytest import Discovery

        config.stash[_DISCOVERY] = Discovery(config)
    return config.stash[_DISCOVERY]


@pytest.hookimpl(hookwrapper=True)
def pytest_collection_modifyitems(
    session: pytest.Session, config: pytest.Config, items: list[pytest.Item]
) -> Generator[None, None, None]:
    """Add the bundled suites before anything selects, and never deselect a damaged suite.

    Nobody can tell whether a damaged suite holds the scenarios asked for, so it always shows.
    """
    for link in config.stash[_DISCOVERY].dead_links() if _DISCOVERY in config.stash else ():
        if collector := pytest_collect_file(link, session):
            items.extend(session.genitems(collector))
    if config.stash[_ONLY_BUNDLED]:
        items.clear()
    if (wants_all := _wants_bundled(config, items)) or config.stash[_NAMED_BUNDLED]:
        from ._pytest import collect_bundled

        named = [] if wants_all else config.stash[_NAMED_BUNDLED]
        items.extend(collect_bundled(session, {item.path for item in items}, named))
    if pytest.version_tuple < (8,) and any(hasattr(item, "dicechess_variant") for item in items):
        from ._pytest import EngineRun

        EngineRun.of(config).refuse_fixture()
    damaged = [item for item in items if _is_damaged_suite(item)]
    items[:] = [item for item in items if not _is_damaged_suite(item)]
    if tags := config.getoption("dicechess_tag"):
        _select_tags(config, items, tags)
    if games := config.getoption("dicechess_variant"):
        _select(config, items, lambda item: getattr(item, "dicechess_variant", games[0]) in games)
    yield
    items[:0] = damaged


def pytest_assertrepr_compare(op: str, left: object, right: object) -> list[str] | None:
    """Draw two bitboards that differ. Only a test that imported the DSL can hold one."""
    if op != "==" or "dicechess.testing" not in sys.modules:
        return None
    from dicechess.testing import explain_bitboards

    return explain_bitboards(left, right)


def _wants_bundled(config: pytest.Config, items: list[pytest.Item]) -> bool:
    if config.getoption("dicechess_bundled"):
        return True
    if config.getoption("file_or_dir"):
        return False
    has_suites = any(_is_damaged_suite(i) or hasattr(i, "dicechess_variant") for i in items)
    engine_without_suites = config.option.dicechess_outside is not None and not has_suites
    return engine_without_suites or bool(config.getini("dicechess_bundled"))


def _is_damaged_suite(item: pytest.Item) -> bool:
    return hasattr(item, "dicechess_problems")


def _select_tags(config: pytest.Config, items: list[pytest.Item], tags: list[str]) -> None:
    wanted = {tag.casefold() for tag in tags}

    def is_tagged(item: pytest.Item) -> bool:
        held = {mark.kwargs.get("tag", "").casefold() for mark in item.iter_markers("dicechess")}
        return bool(held & wanted)

    _select(config, items, is_tagged)


def _select(
    config: pytest.Config, items: list[pytest.Item], is_wanted: Callable[[pytest.Item], bool]
) -> None:
    kept: list[pytest.Item] = []
    dropped: list[pytest.Item] = []
    for item in items:
        (kept if is_wanted(item) else dropped).append(item)
    config.hook.pytest_deselected(items=dropped)
    items[:] = kept
