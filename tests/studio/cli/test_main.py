"""The ``dicechess`` command as a whole: help, version and what it imports."""

import os
import subprocess

import pytest
import typer

from dicechess import COMPILED, __version__
from dicechess_studio.cli import _common
from tests.scenarios.samples import CASTLING
from tests.studio.command_line import PROCESS, dicechess

COMMANDS = ["check", "moves", "turns", "explain", "engine"]


def test_the_version_says_which_engine_runs():
    engine = "compiled" if COMPILED else "pure Python"
    assert dicechess("--version") == (0, f"dicechess {__version__} ({engine} engine)\n", "")


def test_help_lists_the_commands():
    status, out, _ = dicechess("--help")
    assert status == 0
    assert all(f" {command} " in out for command in COMMANDS)


def test_the_bare_command_shows_the_help_and_nothing_else():
    assert dicechess() == (2, dicechess("--help").out, "")


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_help_with_examples(command):
    status, out, _ = dicechess(command, "--help")
    assert status == 0
    assert f"dicechess {command}" in out.split("Examples:")[1]
    assert not any(label in out for label in ("<list", "<str>", "<bool>"))


@pytest.mark.parametrize("arguments", [["chekc"], ["moves"], ["check", "--format", "pdf"]])
def test_wrong_usage_exits_with_2(arguments):
    status, out, err = dicechess(*arguments)
    assert (status, out) == (2, "")
    assert "Usage" in err


def test_moves_imports_nothing_heavy():
    environment = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    command = [*PROCESS, "moves", CASTLING]
    run = subprocess.run(command, capture_output=True, text=True, env=environment, check=True)
    imported = {line.split("|")[-1].strip() for line in run.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"jsonschema", "pydantic", "rich.console", "jinja2", "chess", "pytest"}
    assert "dicechess.classic" not in imported


@pytest.mark.parametrize("options", [[], ["--json"]])
@pytest.mark.parametrize("dfen", [[CASTLING], CASTLING.split(), ["nonsense"]])
def test_the_short_cut_for_moves_answers_as_the_parser_does(dfen, options):
    assert dicechess("moves", *options, *dfen) == dicechess("moves", *options, "--", *dfen)


def test_a_missing_extra_is_one_line_with_the_install_command(monkeypatch, capsys):
    monkeypatch.setattr(_common, "find_spec", lambda name: None)
    with pytest.raises(typer.Exit) as stop:
        _common.require_extra("studio")
    (line,) = capsys.readouterr().err.splitlines()
    assert stop.value.exit_code == 2
    assert 'pip install ".[studio]"' in line


@pytest.mark.parametrize("command", [["check"], ["build", "--out", "site"]])
def test_each_problem_of_a_bad_file_gets_its_own_line(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ours.json").write_text('{"version": 1, "differences": ["nope", "nada"]}')
    status, _, err = dicechess(*command, "--house-rules", "ours.json")
    assert status == 2
    assert [line.split('"')[1] for line in err.splitlines()] == ["nope", "nada"]
