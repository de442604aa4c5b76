"""The quick ways of reading give what the long way gives."""

import json

import pytest

from dicechess_scenarios import SuiteError, SuiteFile, load_suite
from dicechess_scenarios._jsonc import parse, syntax
from dicechess_scenarios._suites import reader
from tests.scenarios.samples import CASTLE, FREE_A_ROOK, write_suite


def places(node):
    return (
        node.head,
        node.start,
        node.end,
        node.key,
        repr(node.value),
        [*map(places, node.children)],
    )


@pytest.mark.parametrize(
    "member",
    [
        '"a": [1, 2.50, -0, 1e3, true, null, {"b": "\\u00e9\\n шах"}]',
        '"a": 1, "a": 2',
        '\r\n\t"a\\":\\\\" \n: [ [ ] , { } , [ ",", { "" :"]" } ] ] , "b":"{" ',
        '"a": NaN',
        '"a": -Infinity',
        '"a": "\\ud83d"',
        '"a": "\\ud83d\\ude00"',
        '"a": "a\ttab"',
        '"a": 1 /* why */,',
        f'"a": {"1" * 101}',
        f'"a": 0.{"1" * 101}',
        f'"a": "{"x" * 20_001}"',
        f'"a": {"[" * 64}{"]" * 64}',
        f'"a": {"[" * 5000}{"]" * 5000}',
    ],
    ids=lambda member: ascii(member[:20]),
)
def test_the_standard_parser_is_used_only_where_ours_agrees(member, monkeypatch):
    def parsed():
        roots, slips, complete = parse(f'{{"scenarios": [{{{member}}}, {{"z": 0}}]}}')
        return [*map(places, roots)], slips, complete

    quick = parsed()
    monkeypatch.setattr(syntax, "plain_object", lambda *_: None)
    assert quick == parsed()


def test_an_edit_reads_only_what_changed_and_the_lines_follow(tmp_path, monkeypatch):
    path = write_suite(tmp_path / "a.json", CASTLE, FREE_A_ROOK, CASTLE | {"id": "last"})
    file, read, read_scenario = SuiteFile.open(path), [], reader.read_scenario

    def noted(data, *rest):
        read.append(data["id"])
        return read_scenario(data, *rest)

    monkeypatch.setattr(reader, "read_scenario", noted)
    file.replace("short", CASTLE | {"description": "One line more"})
    file.save()
    again = load_suite(path).scenarios
    assert set(read) == {"short"}
    (copy := tmp_path / "b.json").write_bytes(path.read_bytes())
    assert [(s, s.line) for s in again] == [(s, s.line) for s in load_suite(copy).scenarios]


def test_a_remembered_scenario_that_is_given_twice_is_still_refused(tmp_path):
    load_suite(path := write_suite(tmp_path / "a.json", CASTLE))
    path.write_text(json.dumps([CASTLE, CASTLE], indent=2))
    with pytest.raises(SuiteError, match="given twice"):
        load_suite(path)
