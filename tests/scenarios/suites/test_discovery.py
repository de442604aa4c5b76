"""Other JSON is passed over; a damaged suite never is."""

import json
import subprocess
import sys

import pytest
from jsonschema import Draft202012Validator

import dicechess_scenarios
from dicechess_scenarios import (
    bundled_dir,
    default_paths,
    find_suite_files,
    load_suites,
    looks_like_suite,
)
from dicechess_scenarios._model.field_names import REVIEW_FIELDS, SCENARIO_FIELDS

ONE = json.dumps({"title": "Pass", "fen": "8/8/8/8/8/8/8/8 w - - 0 1 P", "expectedMoves": []})
SUITE = f"[{ONE}]"
SCHEMA = (bundled_dir() / "schema.json").read_text(encoding="utf-8")
PADDING = ", ".join(f'"note {number}": "{"x" * 100}"' for number in range(500))


def written(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


@pytest.mark.parametrize(
    "text",
    [
        SUITE,
        ONE,
        f'{{"cases": {SUITE}}}',
        f'{{{PADDING}, "scenarios": {SUITE}}}',
        f"oops {SUITE}",
        '{"title": "New", "scenarios": []}',
        '[{"FEN": "8/8"}]',
        '[{"expectedMove": []}]',
        '{"name": "broken", "version": ',
        '[{"at": "7k\\/8\\/8\\/8\\/8\\/8\\/8\\/K7 w - - 0 1"}]',
        f'{{"format": "dicechess-changes", "scenarios": {SUITE}}}',
        '[\n  {\n    "title": "Pa',
        "\0\0\0\0\0\0",
        "",
    ],
    ids=lambda text: ascii(text[:30]),
)
def test_a_suite_is_recognised_however_damaged(tmp_path, text):
    assert looks_like_suite(written(tmp_path, {"a.json": text}) / "a.json")


@pytest.mark.parametrize(
    "text",
    [
        SCHEMA,
        '{"name": "app", "description": "x", "version": "1"}',
        '{"compilerOptions": {/* c */ "strict": true,}}',
        '{"scenarios": [{"label": "home", "url": "/"}]}',
        '{"passed": 1, "scenarios": [{"id": "a", "status": "passed", "dice": [1]}]}',
        '[{"id": 1, "title": "A book"}]',
        f"{{{PADDING}}}",
        "[1, 2]",
        "[]",
    ],
    ids=lambda text: ascii(text[:30]),
)
def test_other_json_is_passed_over(tmp_path, text):
    assert not looks_like_suite(written(tmp_path, {"a.json": text}) / "a.json")


def test_folders_are_searched_in_order_without_hidden_files_or_environments(tmp_path):
    wanted = ["a.JSON", "b.jsonl", "sub/c.json"]
    others = ["a.json.bak", ".a.json", ".git/d.json", "node_modules/e.json", "env/f.json"]
    written(tmp_path, dict.fromkeys([*others, "env/pyvenv.cfg", *reversed(wanted)], SUITE))
    assert find_suite_files([tmp_path, tmp_path / "sub"]) == [tmp_path / name for name in wanted]


@pytest.mark.parametrize(
    "glob", ["b.json", "b.*", "sub", "sub/", "sub/*", "sub/**", "**/b.json", "./all/sub/er/b.json"]
)
def test_a_glob_leaves_out_files_and_folders(tmp_path, monkeypatch, glob):
    monkeypatch.chdir(written(tmp_path, {"all/a.json": SUITE, "all/sub/er/b.json": "{"}))
    for folder in "all", tmp_path / "all":
        library = load_suites([folder], exclude=[glob, f"*{tmp_path.name}*"])
        assert ([suite.name for suite in library.suites], library.problems) == (["a"], ())


def test_a_json5_file_is_a_suite_only_if_it_has_none_of_that_syntax(tmp_path):
    written(tmp_path, {"a.json5": SUITE, "b.json5": SUITE.replace('"', "'"), "c.json5": "{a: 1}"})
    library = load_suites([tmp_path])
    assert ([suite.name for suite in library.suites], library.problems) == (["a"], ())
    assert [problem.path.name for problem in library.unchecked] == ["b.json5"]


def test_one_bad_suite_does_not_hide_the_others(tmp_path):
    written(tmp_path, {"bad.json": SUITE[:-9], "good.json": SUITE, "schema.json": SCHEMA})
    for paths in ([tmp_path], sorted(tmp_path.iterdir()), [tmp_path, tmp_path / "bad.json"]):
        library = load_suites(paths)
        assert [suite.name for suite in library.suites] == ["good"]
        assert [problem.path.name for problem in library.problems] == ["bad.json"]


@pytest.mark.parametrize(
    ("name", "words"),
    [("gone", "no such"), (".", "no scenarios"), ("a.json", "no scenarios"), ("schema.json", "no")],
)
def test_a_path_without_scenarios_is_a_problem(tmp_path, name, words):
    written(tmp_path, {"a.json": "[]", "schema.json": SCHEMA})
    (problem,) = load_suites([tmp_path / name]).problems
    assert words in problem.cause


def test_a_local_scenarios_folder_comes_before_the_bundled_suites(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert default_paths() == [bundled_dir()]
    (tmp_path / "scenarios").mkdir()
    assert [path.resolve() for path in default_paths()] == [tmp_path / "scenarios"]


def test_the_schema_describes_exactly_the_fields_that_the_reader_knows():
    schema = json.loads(SCHEMA)
    Draft202012Validator.check_schema(schema)
    fields = schema["$defs"]["scenario"]["properties"]
    review = fields["reviews"]["items"]["properties"]
    assert (tuple(fields), tuple(review)) == (SCENARIO_FIELDS, REVIEW_FIELDS)
    assert all(field["description"] for field in (*fields.values(), *review.values()))


def test_the_bundled_suites_are_in_the_schemas_strict_form():
    validator = Draft202012Validator(json.loads(SCHEMA))
    files = find_suite_files([bundled_dir()])
    assert files
    assert not validator.is_valid([json.loads(ONE) | {"dice": "P"}])
    for file in files:
        validator.validate(json.loads(file.read_bytes()))


def test_every_public_name_loads_but_only_on_demand():
    assert all(getattr(dicechess_scenarios, name) for name in dicechess_scenarios.__all__)
    code = "import sys, dicechess_scenarios as s; s.looks_like_suite; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "dicechess_scenarios" in modules
    assert "jsonschema" not in modules


def test_a_folder_without_scenarios_is_a_problem_unless_that_is_allowed(tmp_path):
    assert [p.cause for p in load_suites([tmp_path]).problems] == ["no scenarios found"]
    assert load_suites([tmp_path], allow_empty=True).problems == ()
