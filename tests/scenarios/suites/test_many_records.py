"""Adding many scenarios at once, and JSON Lines of which one is cut off."""

import json

import pytest

from dicechess_scenarios import SuiteError, SuiteFile, load_suite


def pawn(name, **fields):
    fen = "4k3/8/8/8/8/8/P7/4K3 w - - 0 1 P"
    return {"id": name, "fen": fen, "expectedMoves": ["a2a3", "a2a4"]} | fields


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("array.json", json.dumps([pawn("a")], indent=2)),
        ("lone.json", json.dumps(pawn("a"), indent=2)),
        ("lines.jsonl", json.dumps(pawn("a")) + "\r\n"),
        ("unended.jsonl", json.dumps(pawn("a"))),
    ],
)
def test_extending_writes_what_appending_each_would(tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode())
    at_once, one_by_one = SuiteFile.open(tmp_path / name), SuiteFile.open(tmp_path / name)
    assert at_once.extend([]) == ()
    assert at_once.extend(map(pawn, "bc")) == tuple(one_by_one.append(pawn(n)) for n in "bc")
    assert at_once.text == one_by_one.text


@pytest.mark.parametrize("bad", [pawn("c", fen="nonsense"), pawn("b")])
def test_one_bad_scenario_keeps_all_of_them_out(tmp_path, bad):
    file = SuiteFile.create(tmp_path / "suite.json")
    with pytest.raises(SuiteError):
        file.extend([pawn("b"), bad])
    assert file.suite.scenarios == ()


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("before", [0, 1])
def test_a_record_cut_off_anywhere_is_blamed_on_its_own_line(tmp_path, before, newline):
    path, whole = tmp_path / "suite.jsonl", json.dumps(pawn("cut"))
    for length in range(1, len(whole)):
        lines = [json.dumps(pawn("a"))] * before + [whole[:length], json.dumps(pawn("b", dice=9))]
        path.write_bytes(newline.join([*lines, ""]).encode())
        with pytest.raises(SuiteError) as caught:
            load_suite(path)
        problems = caught.value.problems
        assert {problem.line for problem in problems} == {before + 1, before + 2}
        assert [(p.scenario, p.field) for p in problems if p.line > before + 1] == [("b", "dice")]


def test_a_cut_off_list_with_a_scenario_a_line_is_not_taken_for_json_lines(tmp_path):
    path = tmp_path / "suite.json"
    path.write_text(f'{{"scenarios": [\n{json.dumps(pawn("a"))},\n{json.dumps(pawn("b"))}\n')
    with pytest.raises(SuiteError) as caught:
        load_suite(path)
    assert [problem.line for problem in caught.value.problems] == [3]
