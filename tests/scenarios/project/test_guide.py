"""The guide to house rules works as written, and the finished example is what it says."""

import doctest
import re
import shutil
from pathlib import Path

from dicechess_docgen._pages import Catalog
from dicechess_scenarios import load_suites
from tests import transcripts

ROOT = Path(__file__).parents[3]
EXAMPLE = ROOT / "examples" / "two-dice"
GUIDE = (ROOT / "docs" / "house-rules.md").read_text(encoding="utf-8")


def run(command, folder):
    done = transcripts.run(command, folder)
    assert done.returncode == 0, (command, done.stdout, done.stderr)
    return done.stdout


def test_the_commands_of_the_guide_lead_from_house_rules_to_a_site(tmp_path):
    folder = tmp_path
    (folder / "two-dice.json").write_text(transcripts.blocks(GUIDE, "json")[0])
    for command, shown in transcripts.commands(GUIDE):
        if command.startswith("cd "):
            folder /= command.removeprefix("cd ")
            shutil.copy(EXAMPLE / "engine.py", folder)
        else:
            printed = run(command, folder)
            assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), command
    assert "A turn rolls two dice." in (folder / "site/catalog/rules.html").read_text("utf-8")
    assert "our-doubles-allow-any-move" in (folder / "requests.jsonl").read_text("utf-8")
    library = load_suites([folder])  # the whole project, with its built site
    assert (library.problems, library.unchecked) == ((), ())
    count = sum(len(suite.scenarios) for suite in library.suites)
    assert f"{count} passed" in run("pytest -q", folder)


def test_the_examples_catalog_states_none_of_our_rules_as_its_own():
    pages = Catalog(load_suites([EXAMPLE])).site_files()
    ours = re.compile(rb"There is no check|maximum rule|three dice|up to three|>no(-|&#45;)check<")
    stating = [path for path, text in pages.items() if path.endswith(".md") and ours.search(text)]
    assert stating == ["house-rules/index.md"]  # which compares the two games


def test_the_example_has_the_guides_rules_and_its_rulebook_cites_every_scenario():
    shown = transcripts.blocks(GUIDE, "json")[0]
    assert shown == (EXAMPLE / "scenarios/house-rules.json").read_text("utf-8")
    library = load_suites([EXAMPLE])
    found = [(suite, scenario) for suite in library.suites for scenario in suite.scenarios]
    assert f"{len(found)} model-labelled scenarios" in GUIDE
    assert all(library.statements_citing(*each) for each in found)
    assert {(each.answer_source, each.derivation) for _, each in found} == {("model", None)}
