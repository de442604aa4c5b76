"""A house-rules file loads as people write it, or says what is wrong and where."""

import json

import jsonschema
import pytest

from dicechess_scenarios import SuiteError, looks_like_suite
from dicechess_scenarios._checking import BOOKKEEPING
from dicechess_scenarios._faults import FAULTS
from dicechess_scenarios._house_rules import (
    HOUSE_RULES_SCHEMA,
    HouseRules,
    read_house_rules,
    write_house_rules,
)

CLUB = HouseRules("Café club", ("classical-castling",), ("clock",))
TEXT = '{"title": "Café club", "differences": ["classical-castling"], "ignore": ["clock"]}'


@pytest.fixture
def path(tmp_path):
    return tmp_path / "house.json"


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode(),
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.replace("{", '{"version": 1, "$schema": "x", "_a": 1, "description": "b",').encode(),
        TEXT.replace('"],', '", // on purpose\r\n],').encode(),
        TEXT.replace('["clock"]', '"Clock"').encode(),
        TEXT.replace('"classical-castling"', '"Classical castling", "classical_castling"').encode(),
    ],
)
def test_a_file_loads_however_it_was_saved(path, content):
    path.write_bytes(content)
    assert read_house_rules(path) == CLUB


def test_every_field_may_be_left_out(path):
    path.write_text('{"ignore": ["clock"], "differences": null}')
    assert read_house_rules(path) == HouseRules(ignore=("clock",))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", ":1: the file is empty"),
        ('["no-castling"]', ":1: the file does not hold house rules"),
        ('{"scenarios": []}', ":1: the file does not hold house rules"),
        ("{}\n{}", ":2: more follows the end"),
        ('{"differences": [\n"no-castlng"]}', ':2: differences: "no-castlng" is not a known name'),
        ('{"differences": ["no-castlng"]}', "(did you mean no-castling?)"),
        ('{"differences": ["clock"]}', '(it belongs under "ignore")'),
        ('{"differences": [{"name": 1}]}', 'differences: {"name": 1} is not a known name'),
        ('{"ignore": ["board"]}', '"board" is not one of clock, move-number, '),
        ('{"diferences": []}', "is not a known field (did you mean differences?)"),
        ('{"title": ["a"]}', "title: must be text"),
        ('{"version": 2, "new": 1}', "reads only version 1 (upgrade dicechess)"),
        ('{"ignore": ["clock"], "ignore": []}', "twice"),
        ('{"differences": ["no-castling"', ":1: "),
    ],
)
def test_a_bad_file_is_refused_with_the_place_and_the_cause(path, text, message):
    path.write_text(text)
    with pytest.raises(SuiteError) as refusal:
        read_house_rules(path)
    assert [message in str(problem) for problem in refusal.value.problems] == [True]


def test_what_we_write_has_a_version_fits_the_schema_and_reads_back(path):
    everything = HouseRules.from_faults(reversed(list(FAULTS)), "All", BOOKKEEPING)
    write_house_rules(path, everything)
    data = json.loads(path.read_bytes())
    jsonschema.validate(data, json.loads(HOUSE_RULES_SCHEMA.read_bytes()))
    assert (data["version"], data["differences"]) == (1, list(FAULTS))
    assert read_house_rules(path) == everything
    assert not looks_like_suite(path)


def test_writing_again_only_adds(path):
    path.write_text(TEXT, encoding="utf-8")
    write_house_rules(path, HouseRules("engine.py", ("no-castling",)))
    assert read_house_rules(path) == HouseRules(
        CLUB.title, (*CLUB.differences, "no-castling"), CLUB.ignore
    )


def test_another_kind_of_file_is_never_written_over(path):
    path.write_text('{"scenarios": []}')
    with pytest.raises(SuiteError, match="left as it is"):
        write_house_rules(path, CLUB)
    assert path.read_text() == '{"scenarios": []}'


def test_a_number_that_is_not_a_choice_is_an_error(path):
    path.write_text('{"dice": 4}')
    with pytest.raises(SuiteError, match="4 is not one of 1, 2, 3"):
        read_house_rules(path)
