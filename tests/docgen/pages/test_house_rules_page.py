"""``dicechess build --house-rules``: each difference on a board beside our answer."""

import json

import pytest

from dicechess_docgen import BuildError, SiteBuilder
from dicechess_docgen._cards import draw_house_rule
from dicechess_docgen._drawing import draw_board
from dicechess_scenarios import Library
from dicechess_scenarios._faults import FAULTS
from dicechess_scenarios._house_rules import example_for
from tests.docgen.suites import MARKUP, Page, board_on


def site_with(folder, **rules):
    file = folder / "house.json"
    file.write_text(json.dumps(rules), encoding="utf-8")
    return SiteBuilder(house_rules=file).build(Library())


def test_each_difference_has_our_answer_and_theirs(tmp_path):
    differences = ["promotion-to-queen-only", "move-number-counts-micro-moves"]
    site = site_with(tmp_path, title=MARKUP[:60], differences=differences, ignore=["clock"])
    page = Page(site["house-rules/index.html"])
    promotion, number = page.text.split("Standard rules")[1:3]
    ours, theirs = promotion.split("House rules")
    assert "Allow" in ours
    assert theirs.split("Forbid")[1].split()[:3] == ours.split("Allow")[1].split()[:3]
    assert "House rules" in number
    assert page.values("tag").count("mark") == 2  # the move number, in each result
    assert "Not compared in resulting positions" in page.text
    assert MARKUP[:60] in page.text
    assert not page.values("onerror")
    assert "house-rules/index.html" in Page(site["rules.html"]).values("href")


def test_every_known_fault_can_be_declared_and_drawn(tmp_path):
    site = site_with(tmp_path, title="All", differences=list(FAULTS))
    pages = [Page(site[path]) for path in site if path.startswith("house-rules/")]
    assert FAULTS.keys() <= {anchor for page in pages for anchor in page.values("id")}
    boards = [src for page in pages for src in page.values("src") if "boards/" in src]
    assert len(boards) >= 2 * len(FAULTS)
    assert all(board_on(site[board[3:].partition("#")[0]], board) for board in boards)


@pytest.mark.parametrize(
    ("fault", "green", "red"),
    [
        ("castling-keeps-rook-die", ["e1c1"], ["h5a5"]),
        ("castling-ends-turn", ["e1g1"], ["f1a1"]),
        ("no-castling", [], ["e1g1"]),
    ],
)
def test_only_the_move_to_blame_is_red(fault, green, red):
    rule = draw_house_rule(example_for(FAULTS[fault]))
    (forbidding,) = (choice for choice in rule.choices if choice.forbids)
    assert forbidding.diagram == draw_board(rule.position, legal=green, forbidden=red)


def test_turns_are_in_a_players_notation(tmp_path):
    (tmp_path / "house.json").write_text('{"differences": ["no-castling"]}')
    site = SiteBuilder(house_rules=tmp_path / "house.json").build(Library())
    assert (
        "Forbid O-O By the standard rules, O-O is legal"
        in Page(site["house-rules/index.html"]).text
    )


def test_a_misspelt_difference_stops_the_build_and_is_named(tmp_path):
    with pytest.raises(BuildError, match=r"house\.json.*no-casteling"):
        site_with(tmp_path, differences=["no-casteling"])
