import json
import os

import pytest
from jsonschema import validate

from dicechess_scenarios import SuiteError, bundled_dir, load_suite
from dicechess_scenarios._suites import bundled
from dicechess_scenarios._suites.formatting import plan_rewrite
from tests.scenarios.samples import CASTLE, write_suite
from tests.studio.command_line import dicechess

SCHEMA = json.loads((bundled_dir() / "schema.json").read_bytes())
PAWN = "4k3/8/8/8/8/8/4P3/4K3"
LOOSE = {
    "expectedMoves": ["E2-E4", "e2e3"],
    "title": " Poussée ",
    "description": None,
    "ticket": {"number": 7, "closed": None},
    "fen": f'"{PAWN}_w_-_-"',
    "dice": "pawn",
    "legalTurns": [["e2e4"]],
    "reviews": {"by": "Test reviewer", "on": "2026-01-31", "verdict": "Approved", "mood": ""},
}
STRICT = {
    "expectedMoves": ["e2e4", "e2e3"],
    "title": "Poussée",
    "ticket": {"number": 7, "closed": None},
    "fen": f"{PAWN} w - - 0 1",
    "dice": [1],
    "legalTurns": ["e2e4"],
    "reviews": [{"by": "Test reviewer", "on": "2026-01-31", "verdict": "approved", "mood": ""}],
}


@pytest.fixture
def formatted(tmp_path):
    def run(text, encoding="utf-8", name="suite.json"):
        path = tmp_path / name
        path.write_bytes(text.encode(encoding))
        before = load_suite(path)
        assert dicechess("fmt", path).status == 0
        assert load_suite(path) == before
        assert dicechess("fmt", "--check", path).status == 0
        return path.read_bytes().decode()

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("form", ["[{},]\r\n", "{}"], ids=["array", "on its own"])
def test_a_loose_scenario_becomes_strict_and_keeps_its_order(formatted, form, encoding):
    data = json.loads(formatted(form.format(json.dumps(LOOSE)), encoding))
    assert json.dumps(data) == json.dumps([STRICT])
    validate(data, SCHEMA)


def test_a_suite_keeps_its_own_fields(formatted):
    header = {"$schema": None, "owner": "club", "title": "Pushes ", "description": ""}
    data = json.loads(formatted(json.dumps(header | {"scenarios": [LOOSE]})))
    assert data == {"owner": "club", "title": "Pushes", "scenarios": [STRICT]}


def test_json_lines_stay_json_lines_with_their_comments(tmp_path):
    path = tmp_path / "suite.jsonl"
    path.write_text(f"// top\n{json.dumps(LOOSE)} // beside\n{json.dumps(CASTLE, indent=1)}\n# end")
    assert dicechess("fmt", path).status == 0
    lines = ["// top", f"{json.dumps(STRICT, ensure_ascii=False)} // beside", json.dumps(CASTLE)]
    assert path.read_text("utf-8").splitlines() == [*lines, "# end"]
    assert dicechess("fmt", "--check", path).status == 0


@pytest.mark.parametrize(
    ("written", "kept"), [("qK b6", "Kq b6"), ("\u2013 d6,B6", "- b6d6")], ids=["plain", "pasted"]
)
def test_rights_and_targets_that_reading_drops_stay(formatted, written, kept):
    def scenario(fields, clocks):
        fen = f"{PAWN} w {fields}{clocks}"
        return {"fen": f"{fen} P", "expectedResults": {"e2e3": fen}}

    assert json.loads(formatted(json.dumps(scenario(written, "")))) == [scenario(kept, " 0 1")]


def test_a_classical_result_keeps_a_square_where_no_capture_is_legal(formatted):
    after = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1"
    written = {"variant": "Classic", "fen": "startpos", "expectedResults": {"E2E4": after}}
    (data,) = json.loads(formatted(json.dumps(written | {"expectedPerft": [20]})))
    assert (data["expectedResults"], data["expectedPerft"]) == ({"e2e4": after}, {"1": 20})


def test_comments_and_digits_stay_where_they_stood(formatted):
    written = f"""// Pushes
    [{{"fen": "{PAWN} w - -", "title": null, // to do
    "dice": ["rook", /* blocked */ "pawn"], "weights": [1.50, 1e400],
    "expectedMoves": ["E2E4", # long
    /* short */ "e2e3"]}}]
    /* The end */"""
    assert formatted(written).splitlines() == [
        "// Pushes",
        "[",
        "  {",
        f'    "fen": "{PAWN} w - - 0 1",',
        "    // to do",
        "    /* blocked */",
        '    "dice": [1, 4],',
        '    "weights": [1.50, 1e400],',
        '    "expectedMoves": [',
        '      "e2e4", # long',
        "      /* short */",
        '      "e2e3"',
        "    ]",
        "  }",
        "]",
        "/* The end */",
    ]


def test_check_names_the_file_and_writes_nothing(tmp_path):
    path = write_suite(tmp_path / "suite.json", LOOSE)
    before = path.read_bytes()
    status, out, _ = dicechess("fmt", "--check", tmp_path)
    assert (status, out) == (1, f"would rewrite {path}\n1 to rewrite, 0 already in strict form\n")
    assert path.read_bytes() == before


def test_a_damaged_suite_and_other_json_are_left_alone_while_the_rest_is_rewritten(tmp_path):
    untouched = {"damaged.json": '[{"fen": "8/8", "dice": [7]}]', "package.json": '{"name":"x"}'}
    for name, text in untouched.items():
        (tmp_path / name).write_text(text)
    good = write_suite(tmp_path / "good.json", LOOSE)
    status, _, err = dicechess("fmt", tmp_path)
    assert (status, "7 is not a die" in err) == (2, True)
    assert json.loads(good.read_bytes()) == [STRICT]
    assert {name: (tmp_path / name).read_text() for name in untouched} == untouched


def test_the_installed_package_is_never_written_to(tmp_path, monkeypatch):
    path = write_suite(tmp_path / "data" / "suite.json", LOOSE)
    (tmp_path / "link.json").symlink_to(path)
    monkeypatch.setattr(bundled, "bundled_dir", lambda: path.parent)
    status, _, err = dicechess("fmt", tmp_path / "link.json")
    assert (status, "installed package" in err) == (2, True)
    assert json.loads(path.read_bytes()) == [LOOSE]


def test_a_full_disk_leaves_the_file_as_it_was(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    path = write_suite(tmp_path / "suite.json", LOOSE)
    monkeypatch.setattr(os, "fsync", full)
    status, _, err = dicechess("fmt", path)
    assert (status, "No space left" in err) == (2, True)
    assert (json.loads(path.read_bytes()), os.listdir(tmp_path)) == ([LOOSE], ["suite.json"])


def test_an_edit_made_meanwhile_is_not_overwritten(tmp_path):
    rewrite = plan_rewrite(write_suite(tmp_path / "suite.json", LOOSE))
    write_suite(rewrite.path, CASTLE)
    with pytest.raises(SuiteError, match="changed after it was opened"):
        rewrite.save()


def test_the_bundled_suites_are_in_strict_form():
    status, out, _ = dicechess("fmt", "--check", bundled_dir())
    assert status == 0, f"run `dicechess fmt`:\n{out}"
