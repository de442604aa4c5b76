"""Guards for the whole test run."""

import os
import pkgutil
import signal
from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import dicechess

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

ENGINE = Path(dicechess.__file__).parent
NO_SKIPS = os.environ.get("DICECHESS_NO_SKIPS") == "1"


def stale_binaries():
    """Compiled modules that are older than their source, and would hide an edit to it."""
    for binary in ENGINE.rglob(f"*{EXTENSION_SUFFIXES[0]}"):
        name = binary.name.split(".")[0]
        sources = [*binary.parent.glob(f"{name}.py"), *binary.parent.glob(f"{name}.pxd")]
        if not sources or max(s.stat().st_mtime for s in sources) > binary.stat().st_mtime:
            yield name


@pytest.fixture(scope="session")
def everything_imported():
    import_module("material.plugins.search.plugin")
    for name in ("dicechess_scenarios", "dicechess_docgen"):
        for module in pkgutil.walk_packages(import_module(name).__path__, f"{name}."):
            import_module(module.name)


@pytest.fixture
def pytester(everything_imported, pytester):
    """pytester forgets the modules that a test imports, but a lazily loaded package keeps them.

    A later test would then meet two copies of one class.
    """
    return pytester


@pytest.fixture(scope="session", autouse=True)
def private_state_folder(tmp_path_factory):
    """Keeps the drafts of test studios out of the user's own state folder."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        yield


def pytest_configure(config):
    # A run that a shell started in the background ignores Ctrl-C, and so would its processes.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    if dicechess.COMPILED and (stale := list(stale_binaries())):
        raise pytest.UsageError(f"compiled {', '.join(stale)} is out of date: run `make engine`")
    if NO_SKIPS and not dicechess.COMPILED and os.environ.get("DICECHESS_PURE") != "1":
        raise pytest.UsageError("DICECHESS_NO_SKIPS is set, and the engine is not compiled")


def pytest_terminal_summary(terminalreporter):
    terminalreporter.line(f"engine: {'compiled' if dicechess.COMPILED else 'pure Python'}")
    if NO_SKIPS and terminalreporter.stats.get("skipped"):
        terminalreporter.line(
            "DICECHESS_NO_SKIPS is set, so a skipped test fails the run", red=True
        )


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if NO_SKIPS and reporter and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
