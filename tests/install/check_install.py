"""Installs the last commit into new environments, and uses it there: ``make test-install``.

These take a minute each and need a package index, so the file is not named to be collected.
"""

import json
import os
import shutil
import subprocess
import sys
import tomllib
import venv
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.studio.running_studio import running_studio

ROOT = Path(__file__).parents[2]
SUITE = [
    {
        "title": "A pawn of my own",
        "fen": "4k3/8/8/8/8/8/P7/4K3 w - - 0 1 P",
        "expectedMoves": ["a2a3", "a2a4"],
    }
]
LICENCES = """
import json
from importlib.metadata import distributions
def terms(data):
    named = [line for line in data.get_all("Classifier", []) if line.startswith("License")]
    return " ".join([data.get("License-Expression", ""), data.get("License", "")[:200], *named])
print(json.dumps({dist.name: terms(dist.metadata) for dist in distributions()}))
"""


def run(*command, cwd, status=0, **settings):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(
        command, cwd=cwd, env=environment | settings, capture_output=True, text=True, timeout=900
    )
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout + done.stderr


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    folder = tmp_path_factory.mktemp("source") / "clone"
    run("git", "clone", "-q", ROOT, folder, cwd=ROOT)
    return folder


@pytest.fixture(scope="module")
def sdist(clone):
    run(sys.executable, "-m", "build", "--sdist", "--no-isolation", cwd=clone)
    return next(clone.glob("dist/*.tar.gz"))


@pytest.fixture
def wheel(sdist, tmp_path):
    """Built from the sdist, so a file missing from either is found."""
    pip = [sys.executable, "-m", "pip"]
    run(*pip, "wheel", "--no-deps", "--no-build-isolation", sdist, cwd=tmp_path)
    return next(tmp_path.glob("*.whl"))


@pytest.fixture
def git(clone):
    return f"git+{clone.as_uri()}"


class Environment:
    def __init__(self, folder):
        venv.create(folder / "venv", symlinks=True)
        self.python = folder / "venv" / "bin" / "python"
        self.program = self.python.with_name("dicechess")
        self.home = folder / "home"
        self.mine = self.home / "mes scénarios"
        self.mine.mkdir(parents=True)
        (self.mine / "pawns.json").write_text(json.dumps(SUITE))

    def install(self, *requirements, constraints=ROOT / "constraints.txt", **settings):
        pip = [
            sys.executable,
            "-m",
            "pip",
            "--python",
            self.python,
            "install",
            "-q",
            "--no-compile",
        ]
        run(*pip, "-c", constraints, *requirements, cwd=self.home, **settings)

    def dicechess(self, *arguments, status=0):
        return run(self.program, *arguments, cwd=self.home, status=status)

    def passed(self, *paths):
        report = subprocess.check_output(
            [self.program, "check", "--format", "json", *paths], cwd=self.home
        )
        return json.loads(report)["passed"]

    def page(self, folder, path):
        direct = build_opener(ProxyHandler({}))
        with running_studio(folder, program=[self.program], cwd=self.home) as studio:
            assert b"<script" in direct.open(f"{studio.url}studio/").read()
            return direct.open(studio.url + path).read().decode()


def bundled_count():
    suites = ROOT.glob("scenarios/*/*.json")
    return sum(len(json.loads(path.read_bytes())["scenarios"]) for path in suites)


def installed_files(folder):
    """What a package holds besides Python: every template, script and style sheet."""
    wanted = (
        path for kind in ("static", "templates", "web") for path in folder.rglob(f"{kind}/**/*")
    )
    return {path.relative_to(folder) for path in wanted if path.is_file()}


@pytest.mark.parametrize("source", ["wheel", "sdist", "git"])
def test_it_installs_and_works_from(source, request, tmp_path):
    origin = request.getfixturevalue(source)
    address = origin.as_uri() if isinstance(origin, Path) else origin
    user = Environment(tmp_path)

    user.install(f"dicechess @ {address}")
    assert "compiled" in user.dicechess("--version")
    assert (user.passed(), user.passed(user.mine)) == (bundled_count(), 1)
    assert "[studio]" in user.dicechess("build", "--out", "site", status=2)
    licences = json.loads(run(user.python, "-W", "ignore", "-c", LICENCES, cwd=user.home))
    assert "fastjsonschema" in licences
    assert [name for name, terms in licences.items() if "GPL" in terms] == []

    extra = "dicechess[studio]" if source != "wheel" else f"dicechess[studio] @ {address}"
    user.install(extra, "pytest")
    packages = next(user.python.parents[1].glob("lib/*/site-packages"))
    for root, package in ("docgen", "dicechess_docgen"), ("studio", "dicechess_studio"):
        assert installed_files(packages / package) == installed_files(ROOT / root / package)
    user.dicechess("build", "--out", "bundled")
    user.dicechess("build", user.mine, "--out", "mine")
    user.dicechess("build", user.mine, "--out", "whole", "--studio")
    assert (user.home / "whole/studio/index.html").exists()
    assert "en passant" in (user.home / "bundled/suites/en_passant.html").read_text("utf-8")
    assert "A pawn of my own" in (user.home / "mine/suites/pawns.html").read_text("utf-8")
    assert "en passant" in user.page(None, "suites/en_passant.html")
    assert "A pawn of my own" in user.page(user.mine, "suites/pawns.html")
    assert "1 passed" in run(user.python, "-m", "pytest", cwd=user.home)


def test_it_installs_and_works_without_a_compiler(sdist, tmp_path):
    user = Environment(tmp_path)
    user.install("--no-cache-dir", sdist, CC=shutil.which("false"))
    assert "pure Python" in user.dicechess("--version")
    assert user.passed() == bundled_count()


def lowest_versions():
    """Each requirement of a user's install, held to its lower bound."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = (names for extra, names in project["optional-dependencies"].items() if extra != "dev")
    wanted = [*project["dependencies"], *(name for names in extras for name in names), "pytest>=7"]
    return [name.split(",")[0].replace(">=", "==") for name in wanted if "dicechess" not in name]


def test_it_works_with_the_lowest_versions_that_it_allows(sdist, tmp_path):
    user = Environment(tmp_path)
    (lowest := tmp_path / "lowest.txt").write_text("\n".join(lowest_versions()))
    wanted = f"dicechess[studio] @ {sdist.as_uri()}", "pytest"
    user.install("--no-cache-dir", *wanted, constraints=lowest, DICECHESS_PURE="1")
    assert (user.passed(), user.passed(user.mine)) == (bundled_count(), 1)
    assert "--exclude" in user.dicechess("check", "--help")
    assert "--engine" in user.dicechess("check", "--engin", status=2)
    user.dicechess("fmt", user.mine)
    user.dicechess("build", user.mine, "--out", "mine")
    assert "A pawn of my own" in (user.home / "mine/suites/pawns.html").read_text("utf-8")
    assert "A pawn of my own" in user.page(user.mine, "suites/pawns.html")
    assert "1 passed" in run(user.python, "-m", "pytest", cwd=user.home)
