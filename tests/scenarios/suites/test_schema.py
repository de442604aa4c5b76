"""schema.json refuses what the reader refuses, and a new suite says where it is."""

import json
import shutil

import pytest
from jsonschema import Draft202012Validator

from dicechess_scenarios import SuiteError, SuiteFile, bundled_dir, scenario_from_dict
from dicechess_scenarios._base import MAX_CHECKED_PERFT_DEPTH, MAX_PERFT_NODES
from dicechess_scenarios._model import EXPECTATIONS
from dicechess_scenarios._variants import VARIANTS
from tests.scenarios.samples import START

SCHEMA = Draft202012Validator(json.loads((bundled_dir() / "schema.json").read_bytes()))
VALUES = {
    "moves": [[], ["e2e4"]],
    "all turns": [[], ["e2e4"]],
    "turns": [[], ["e2e4"]],
    "count": [0, 217],
    "results": [{}, {"e2e4": START}, {"e2e4 d2d4": START}],
    "depths": [{}, {"1": MAX_PERFT_NODES}, {"1": MAX_PERFT_NODES + 1}]
    + [{str(MAX_CHECKED_PERFT_DEPTH + more): 1} for more in (0, 1)],
    "keyword": ["none"],
}


def is_read(data):
    try:
        return bool(scenario_from_dict(data))
    except SuiteError:
        return False


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("dice", [{}, {"dice": [1]}, {"fen": f"{START} P"}], ids=str)
def test_schema_and_reader_agree_on_what_each_game_allows(variant, dice):
    for row in EXPECTATIONS.values():
        for value in VALUES[row.reader]:
            data = {"variant": variant, "fen": START, row.name: value} | dice
            assert SCHEMA.is_valid([data]) == is_read(data), data


@pytest.mark.parametrize(("name", "up"), [("suite.json", ""), ("far/away/suite.json", "../../")])
def test_a_new_suite_names_a_schema_above_it_or_none(tmp_path, name, up):
    assert "$schema" not in SuiteFile.create(tmp_path / name, "New").text
    shutil.copy(bundled_dir() / "schema.json", tmp_path)
    assert (
        json.loads(SuiteFile.create(tmp_path / name, "New").text)["$schema"] == f"{up}schema.json"
    )
