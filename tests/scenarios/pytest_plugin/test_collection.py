"""The pytest plugin, as another project meets it."""

import json
import shutil
import subprocess
import sys

import pytest

from dicechess_scenarios import bundled_dir, load_suites
from tests.scenarios.samples import (
    ABRIDGED,
    CASTLE,
    DROPPED_RIGHT,
    FREE_A_ROOK,
    LEFT_OUT,
    LOUD_TITLE,
    START,
    WRONG,
    write_suite,
)

# A run inside this process finds the plugin already imported, and would warn about that.
OPTIONS = "-p dicechess --strict-markers -W ignore::pytest.PytestAssertRewriteWarning"


@pytest.fixture
def project(pytester, monkeypatch):
    """A project with one good suite, where pytest loads no plugin but ours."""
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.setenv("PYTEST_ADDOPTS", OPTIONS)
    write_suite(pytester.path / "suites/openings.json", FREE_A_ROOK, CASTLE)
    return pytester


def collected(project, *arguments):
    lines = project.runpytest("--collect-only", "-q", *arguments).outlines
    return [line for line in lines if "::" in line]


def test_each_scenario_is_a_test_named_by_suite_title_and_dice(project):
    assert collected(project) == [
        "suites/openings.json::Only edge pawns free a rook [PR free-a-rook]",
        "suites/openings.json::Two dice are spent at once [RK short]",
    ]
    project.runpytest().assert_outcomes(passed=2)


@pytest.mark.parametrize(
    "selection",
    [
        ["-k", "spent and openings"],
        ["-k", "castling"],
        ["--dicechess-tag", "Castling"],
        ["--dicechess-tag", "castling", "--dicechess-tag", "promotion"],
        ["-m", "dicechess(tag='castling')"],
    ],
    ids=" ".join,
)
def test_scenarios_are_selected_by_words_and_by_tag(project, selection):
    project.makepyfile("def test_other(): pass")
    assert collected(project, *selection) == [
        "suites/openings.json::Two dice are spent at once [RK short]"
    ]


def test_a_tag_called_skip_skips_nothing(project):
    path = write_suite(project.path / "tagged.json", {**WRONG, "tags": ["skip", "xfail"]})
    project.runpytest(path).assert_outcomes(failed=1)


@pytest.mark.parametrize("title", ["Plain", "a::b:::c", "with [brackets] inside", LOUD_TITLE])
def test_a_name_can_be_given_back_to_pytest(project, title):
    write_suite(project.path / "named.json", {**CASTLE, "title": title}, WRONG)
    name, _ = collected(project, "named.json")
    assert "\x1b" not in name
    project.runpytest(name).assert_outcomes(passed=1)


def test_the_last_failure_can_be_run_alone(project):
    write_suite(project.path / "more.json", CASTLE, WRONG)
    project.runpytest().assert_outcomes(passed=3, failed=1)
    project.runpytest("--lf").assert_outcomes(failed=1)


def test_a_suite_outside_the_root_folder_keeps_its_name(project):
    root = project.mkdir("elsewhere")
    names = collected(project, "--rootdir", root, "suites/openings.json")
    assert "openings.json::Only edge pawns" in names[0]


def test_a_failure_names_the_moves_without_a_traceback(project):
    result = project.runpytest(write_suite(project.path / "published.json", ABRIDGED))
    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(["*dice: pawn", "*Unexpected*", *(f"  * {m} *" for m in LEFT_OUT)])
    result.stdout.no_fnmatch_line("*.py:*")


def test_a_dropped_right_is_a_warning(project):
    result = project.runpytest(write_suite(project.path / "rights.json", DROPPED_RIGHT))
    result.assert_outcomes(passed=1, warnings=1)
    result.stdout.fnmatch_lines(["*rights.json:2:*castling*"])


def test_unrelated_json_is_not_collected(project):
    files = {
        "package.json": json.dumps({"name": "app", "description": "An app", "scripts": {}}),
        "tsconfig.json": '{\n  // strict\n  "compilerOptions": {"strict": true,},\n}',
        "fixture.json": json.dumps({"fen": START, "bestMove": "e2e4"}),
        "puzzles.json": json.dumps([{"fen": START, "rating": 1500}]),
        "games.jsonl": json.dumps({"dfen": START, "moves": []}),
        "positions.json": json.dumps([{"fen": START}]),
        "tactics.json": json.dumps([{"title": "Best", "fen": START, "expectedMove": "e2e4"}]),
        "sums.json": json.dumps([{"input": [1, 2], "expectedResults": [3]}]),
        "position.json": json.dumps({"fen": START, "dice": [1]}),
        "dice-game.json": json.dumps([{"name": "pair", "dice": [2, 2], "expectedResult": 4}]),
        "no-position.json": json.dumps([{"dice": [1], "expectedMoves": []}]),
        "broken-on-purpose.json": "{",
        "empty.json": "",
        "numbers.json": "[1, 2, 3]",
    }
    for name, text in files.items():
        (project.path / name).write_text(text)
    shutil.copy(bundled_dir() / "schema.json", project.path)
    assert collected(project) == collected(project, "suites")


@pytest.mark.parametrize(
    ("selection", "passed"), [([], 2), (["-k", "spent"], 1), (["--dicechess-tag=castling"], 1)]
)
def test_a_damaged_suite_fails_clearly_and_hides_no_other(project, selection, passed):
    write_suite(project.path / "damaged.json", {**CASTLE, "fen": "9/8 w - - 0 1 K"})
    result = project.runpytest(*selection)
    result.assert_outcomes(passed=passed, failed=1)
    result.stdout.fnmatch_lines(["*damaged.json*fen*"])
    result.stdout.no_fnmatch_line("*.py:*")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("cut.json", json.dumps([FREE_A_ROOK])[:-9]),
        ("typo.json", json.dumps([FREE_A_ROOK]).replace("expectedMoves", "expectedMovs")),
        ("suites/no-fen.json", json.dumps([{"dice": [1], "expectedMoves": []}])),
        ("suites/cut.json", json.dumps([FREE_A_ROOK])[:30]),
        ("suites/emptied.json", ""),
    ],
    ids=lambda value: value if value.endswith(".json") else "",
)
def test_a_damaged_suite_is_not_passed_over(project, name, text):
    (project.path / name).write_text(text)
    project.runpytest().assert_outcomes(passed=2, failed=1)


def test_a_doubtful_file_is_a_suite_once_it_is_named(project):
    path = write_suite(project.path / "draft.json", {"fen": START, "dice": [1]})
    project.runpytest(path).assert_outcomes(failed=1)


def test_the_bundled_suites_join_a_run_once(project):
    bundled = sum(len(suite.scenarios) for suite in load_suites([bundled_dir()]).suites)
    names = collected(project, "--dicechess-bundled")
    assert sum(name.startswith("dicechess-bundled/") for name in names) == bundled > 0
    assert len(names) == bundled + 2
    assert len(collected(project, "--dicechess-bundled", bundled_dir())) == bundled


def test_the_ini_setting_adds_the_bundled_suites_unless_paths_are_given(project):
    project.makeini("[pytest]\ndicechess_bundled = true")
    names = collected(project, "--dicechess-tag=castling")
    assert any(name.startswith("dicechess-bundled/") for name in names)
    assert len(collected(project, "suites")) == 2


def test_workers_agree_on_what_they_collect(project):
    write_suite(project.path / "more.json", WRONG, ABRIDGED, DROPPED_RIGHT)
    (project.path / "cut.json").write_text(json.dumps([FREE_A_ROOK])[:-9])
    options = ("-p", "xdist.plugin", "-n2", "--dicechess-bundled", "-k", "not dicechess-bundled")
    project.runpytest_subprocess(*options).assert_outcomes(passed=3, failed=3)


def test_an_ascii_locale_runs_a_title_in_any_script(project, monkeypatch):
    write_suite(project.path / "échecs" / "шах.json", {**WRONG, "title": LOUD_TITLE})
    for name, value in {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}.items():
        monkeypatch.setenv(name, value)
    result = project.runpytest_subprocess("-v", "--junitxml=report.xml")
    result.assert_outcomes(passed=2, failed=1)
    assert "\x1b" not in result.stdout.str()


def test_bitboards_that_differ_are_drawn(project):
    from dicechess.testing import explain_bitboards, squares

    project.makepyfile(
        test_boards="""
        from dicechess.testing import squares

        def test_boards():
            assert squares("d3", "f5") == squares("d3", "g6")
        """
    )
    output = project.runpytest("test_boards.py", "-vv").stdout.str()
    drawing = explain_bitboards(squares("d3", "f5"), squares("d3", "g6"))
    assert len(drawing) > 8
    assert all(line.strip() in output for line in drawing)


def test_the_installed_plugin_costs_an_unrelated_project_nothing(pytester):
    pytester.makefile(".json", package='{"name": "app"}')
    pytester.makepyfile(
        """
        import sys

        def test_light():
            assert "dicechess_scenarios.pytest_plugin" in sys.modules
            assert not {"dicechess", "jsonschema", "rich", "typer"} & set(sys.modules)
        """
    )
    run = subprocess.run([sys.executable, "-m", "pytest"], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout
