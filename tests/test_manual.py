"""The manual's examples do what they show, and it leads to every page and public name."""

import doctest
import importlib
import re
from pathlib import Path

import pytest

from dicechess.search import _registry
from tests import transcripts

ROOT = Path(__file__).parent.parent
PAGES = {
    page.name: page.read_text(encoding="utf-8")
    for page in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))
}
SOURCES = [
    source.relative_to(ROOT / root)
    for root in ("engine", "scenarios")
    for source in sorted((ROOT / root).rglob("*.py"))
    if re.search(r"(?m)^ *>>> ", source.read_text(encoding="utf-8"))
]
TRANSCRIPTS = [
    "bots.md",
    "classical-chess.md",
    "command-line.md",
    "debugging-perft.md",
    "importing-games.md",
    "protocol.md",
    "testing-your-engine.md",
]
PUBLIC_MODULES = [
    "dicechess",
    "dicechess.algebraic",
    "dicechess.search",
    "dicechess.testing",
    "dicechess_scenarios",
    "dicechess_scenarios.rules",
    "dicechess_docgen",
]
MY_ENGINE = """
from dicechess import Position

class Engine:
    def moves(self, dfen):
        return Position.from_dfen(dfen).pseudo_legal_moves()
"""


def blocks(page, language):
    return transcripts.blocks(PAGES[page], language)


@pytest.mark.parametrize("page", [page for page in PAGES if ">>> " in PAGES[page]])
def test_a_page_of_the_manual(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(_registry, "_FACTORIES", dict(_registry._FACTORIES))  # a page adds a bot
    text = re.sub(r"(?m)^ *```.*$", "", PAGES[page])
    examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    assert doctest.DocTestRunner(optionflags=flags).run(examples).failed == 0


@pytest.mark.parametrize("source", SOURCES, ids=str)
def test_a_docstring(source):
    name = ".".join(source.with_suffix("").parts).removesuffix(".__init__")
    result = doctest.testmod(importlib.import_module(name))
    assert (result.failed, result.attempted > 0) == (0, True)


@pytest.mark.parametrize("page", TRANSCRIPTS)
def test_the_commands_print_what_a_page_shows(page, tmp_path):
    (tmp_path / "rooks.json").write_text(blocks("command-line.md", "json")[0])
    (tmp_path / "engine.py").write_text(blocks("testing-your-engine.md", "python")[0])
    (tmp_path / "benchmarks").symlink_to(ROOT / "benchmarks")
    commands = transcripts.commands(PAGES[page])
    assert commands
    for command, shown in commands:
        printed = transcripts.run(command, tmp_path).stdout
        flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
        assert doctest.OutputChecker().check_output(shown, printed, flags), command


def test_the_fixture_on_the_pytest_page_plugs_an_engine_in(pytester):
    pytester.makeconftest(*blocks("pytest.md", "python"))
    pytester.makepyfile(my_engine=MY_ENGINE)
    pytester.makefile(".json", rooks=blocks("command-line.md", "json")[0])
    result = pytester.runpytest_subprocess()
    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(["*b2b3 can spend only 1 of 2 dice*"])  # ours would not offer it


def test_no_other_python_block_escapes_being_run():
    found = [page for page in PAGES for _ in blocks(page, "py(?:thon)?")]
    assert found == ["pytest.md", "testing-your-engine.md"]


@pytest.mark.parametrize("page", sorted(PAGES.keys() - {"README.md", "index.md"}))
def test_every_list_of_pages_has(page):
    assert f"]({page})" in PAGES["index.md"]
    assert f"](docs/{page})" in PAGES["README.md"]
    assert f": {page}\n" in (ROOT / "mkdocs.yml").read_text(encoding="utf-8")


@pytest.mark.parametrize("module", PUBLIC_MODULES)
def test_the_manual_mentions_each_public_name(module):
    code = re.findall(r"(?s)```pycon.*?```|`[^`\n]+`", "".join(PAGES.values()))
    mentioned = {"__version__", *re.findall(r"\w+", " ".join(code))}
    assert set(importlib.import_module(module).__all__) - mentioned == set()
