"""What is wrong or ambiguous is refused with its place, its cause and the likely fix."""

import json
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicechess_scenarios import SuiteError, load_suite, scenario_from_dict
from dicechess_scenarios._base import limits as _limits
from dicechess_scenarios._jsonc.syntax import parse
from dicechess_scenarios._model.field_names import REVIEW_FIELDS, SCENARIO_FIELDS

FEN = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"
GOOD = {"title": "Push", "fen": FEN, "dice": [1], "expectedMoves": ["e2e3", "e2e4"]}
LINE = json.dumps(GOOD)
REVIEW = {"by": "Test reviewer", "on": "2026-01-31", "verdict": "approved"}


@pytest.fixture
def problems_in(tmp_path):
    def read(content):
        path = tmp_path / "suite.json"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        with pytest.raises(SuiteError) as error:
            load_suite(path)
        return error.value.problems

    return read


@pytest.mark.parametrize(
    ("change", "field", "words"),
    [
        ({"fen": f"{FEN} R"}, "dice", "disagree"),
        ({"tags": ["a", {"b": 1}]}, "tags", "is not a tag"),
        ({"dice": None}, "dice", "no dice"),
        ({"dice": [1, 1, 1, 1]}, "dice", "4"),
        ({"dice": [0]}, "dice", "0"),
        ({"dice": [7]}, "dice", "7"),
        ({"dice": [True]}, "dice", "not a roll"),
        ({"fen": f"{FEN} P P"}, "fen", "field"),
        ({"fen": FEN.replace("4P3", "4P4")}, "fen", "rank"),
        ({"fen": None}, "fen", "is required"),
        ({"fen": 3}, "fen", "must be text"),
        ({"expectedMoves": ["Nf3"]}, "expectedMoves", "Nf3"),
        ({"expectedMoves": ["e2e4", "E2-E4"]}, "expectedMoves", '"e2e4" is listed twice'),
        ({"expectedMoves": [None]}, "expectedMoves", "null is not a move"),
        ({"expectedMoves": None}, None, "no expectation"),
        ({"expectedTurnCount": -1}, "expectedTurnCount", "at least 0"),
        ({"expectedTurnCount": 1.5}, "expectedTurnCount", "whole number"),
        ({"expectedResults": {"e2e4": "nonsense"}}, "expectedResults", ""),
        ({"expectedResults": {"e2e4": FEN, "e2-e4": FEN}}, "expectedResults", "twice"),
        ({"expectedOutcome": "seventyfive_moves"}, "expectedOutcome", "only to classical"),
        ({"expectedCaptureRolls": 217}, "expectedCaptureRolls", "at most 216"),
        ({"expectedPerft": [10**9]}, "expectedPerft", "above the limit"),
        ({"answerSource": "modle"}, "answerSource", "did you mean model?"),
        ({"reviews": [REVIEW | {"on": "01/02/2026"}]}, "reviews[0].on", "YYYY-MM-DD"),
        ({"reviews": [REVIEW | {"by": " "}]}, "reviews[0].by", "is required"),
        ({"description": "\ud83d"}, "description", "lone surrogate"),
        ({"description": "x" * (_limits.MAX_TEXT_LENGTH + 1)}, "description", "limit"),
        ({"expectedTurnCount": 10**200}, "expectedTurnCount", "limit"),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_one_mistake_gives_one_problem(problems_in, change, field, words):
    (problem,) = problems_in(f"[\n{LINE},\n{json.dumps(GOOD | change)}\n]")
    assert (problem.line, problem.scenario, problem.field) == (3, "Push", field)
    assert words in str(problem)


def test_all_of_a_files_errors_come_in_one_run_each_on_its_own_line(problems_in):
    problems = problems_in(f"""{{"titel": "Pawns", "scenarios": [
        {{"id": "a", "fen": "{FEN}", "dice": [9],
         "expectedMoves": ["e2e3"
                           "e2e4",
                           "e4"]}},
        {{"id": "a", "fen": "{FEN} P",
         "fen": "{FEN} P",
         'expectedTurnCount': 2}},
        5,
        {{"title": "Cut off", "fen": "4k3""")
    assert [(p.line, p.scenario, p.field) for p in problems] == [
        (2, "a", "dice"),
        (3, "a", "expectedMoves"),
        (5, "a", "expectedMoves"),
        (6, "a", "id"),
        (7, "a", "fen"),
        (8, "a", "expectedTurnCount"),
        (9, "#3", None),
        (10, "Cut off", "fen"),
    ]


def test_a_broken_line_does_not_hide_the_lines_after_it(problems_in):
    problems = problems_in(f"{LINE[:30]}\n{LINE}\n{json.dumps(GOOD | {'dice': [8]})}\n")
    assert [(problem.line, problem.field) for problem in problems] == [(1, "fen"), (3, "dice")]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "empty"),
        ('{"name": "app"}', "not a suite"),
        ('{"scenarios": 4}', "must be a list"),
        (f'{{"dice": [1], "scenarios": [{LINE}]}}', "move it into a scenario"),
        (f"[{LINE}]\n[{LINE}]", "more follows"),
        (f"[{LINE}", "cut off"),
        (f"[{LINE}] /* never", "never closed"),
        (f"[\n<<<<<<< HEAD\n{LINE}]", "merge conflict"),
        (f"[{LINE}]".replace("Push", "C:\\x"), "backslash"),
        (f"[{LINE}]".replace("Push", "Poussée").encode("cp1252"), "save it as UTF-8"),
        (b"PK\x03\x04\x00\x00", "not text"),
        ("[" * 100_000, "nested deeper"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_damaged_file_is_refused_with_the_cause(problems_in, content, words):
    (problem,) = problems_in(content)
    assert words in str(problem)
    assert "suite.json" in str(problem)


def test_a_file_past_a_limit_is_refused(problems_in, monkeypatch):
    assert "larger than" in str(problems_in(b" " * (_limits.MAX_FILE_BYTES + 1))[0])
    assert "more scenarios" in str(problems_in(json.dumps([0] * (_limits.MAX_SCENARIOS + 1)))[0])
    assert len(problems_in(json.dumps([0] * 5000))) == _limits.MAX_PROBLEMS + 1
    monkeypatch.setattr("dicechess_scenarios._jsonc.syntax.MAX_VALUES", 5)
    assert "more values" in str(problems_in(f"[{LINE}]")[0])
    assert "more values" in str(problems_in("[0, 0, 0, 0, 0, 0, 0]")[0])


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_lines_are_counted_whatever_ends_them(problems_in, line_end):
    text = json.dumps([{"dice": [9], "fen": FEN, "expectedMoves": ["\ud800"]}], indent=1)
    assert {problem.line for problem in problems_in(text.replace("\n", line_end))} == {3, 8}


def test_a_problem_is_one_line_without_terminal_escapes():
    with pytest.raises(SuiteError) as error:
        scenario_from_dict({"title": "a\x1b[31m\nb", "fen": FEN, "dice": [1]})
    assert str(error.value).startswith(r'scenario "a\x1b[31m\nb": there is no expectation')
    assert pickle.loads(pickle.dumps(error.value)).problems == error.value.problems


WORDS = st.sampled_from([*REVIEW_FIELDS, "e2e4", "PR", "", "1", FEN, "approved", "2026-01-31"])
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.text()
    | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=6,
)
SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=300)


@SEEDED
@given(VALUES)
def test_plain_json_parses_as_the_standard_library_has_it(value):
    (root,), slips, _ = parse(json.dumps(value, indent=1))
    assert (root.value, slips) == (value, [])


@SEEDED
@given(st.sampled_from(SCENARIO_FIELDS), VALUES)
def test_any_value_in_any_field_loads_or_is_refused_by_name(field, value):
    try:
        assert scenario_from_dict(GOOD | {field: value}).review_state in ("unreviewed", "stale")
    except SuiteError as error:
        named = {(problem.field or field).partition("[")[0] for problem in error.problems}
        assert field in named


def test_a_file_cut_off_anywhere_is_refused(problems_in):
    text = f'{{"title": "é\\n", /* c */ "scenarios": [{LINE}, {{"dice": -1.5e3}}]}}'
    assert all(problems_in(text[:length]) for length in range(len(text)))
