"""Classical scenarios are read, checked and written like the others."""

import json

import pytest

import dicechess
from dicechess import mirror_turn
from dicechess.classic import STARTING_FEN
from dicechess_scenarios import SuiteError, SuiteFile, check_scenario, scenario, scenario_from_dict
from dicechess_scenarios._model import answers
from dicechess_scenarios._variants.registry import VARIANTS

PIN = "4r1k1/8/8/8/8/8/4B3/4K3 w - - 0 1"
KING_STEPS = ["e1d1", "e1d2", "e1f1", "e1f2"]
AFTER_E4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq {} 0 1"
BESIDE_A_PAWN = "4k3/8/8/8/3p4/8/4P3/4K3 w - - 0 1"


def classic(fen, **fields):
    return scenario_from_dict({"variant": "classic", "fen": fen, **fields})


@pytest.mark.parametrize(
    "fen",
    [
        "startpos",
        STARTING_FEN.removesuffix(" 0 1"),
        STARTING_FEN.replace(" ", "_"),
        STARTING_FEN.replace("KQkq", "HAha"),
        f' "{STARTING_FEN} -" ',
    ],
)
def test_every_spelling_of_a_position_gives_one_scenario(fen):
    read, plain = (classic(text, expectedPerft=[20]) for text in (fen, STARTING_FEN))
    assert (read.dfen, read.dice) == (STARTING_FEN, ())
    assert (read.id, read.digest) == (plain.id, plain.digest)


def test_a_placement_and_a_side_are_enough():
    assert classic("4r1k1/8/8/8/8/8/4B3/4K3 w", expectedMoves=KING_STEPS).dfen == PIN


@pytest.mark.parametrize(
    ("fields", "field", "words"),
    [
        ({"dice": [1]}, "dice", "no dice"),
        ({"fen": f"{PIN} PN"}, "fen", "no dice"),
        ({"fen": "4k3/8/8/8/8/8/8/4K3"}, "fen", "2 to 6 fields"),
        ({"legalTurns": ["e1d1"]}, "legalTurns", "only to Dice Chess"),
        ({"expectedTurnCount": 4}, "expectedTurnCount", "only to Dice Chess"),
        ({"fen": "8/8/8/8/8/8/8/4K3 w - -"}, "fen", "Black has no king"),
        ({"fen": "4k3/8/8/8/8/8/8/K3R3 w - -"}, "fen", "Black is in check although White"),
        ({"fen": "P3k3/8/8/8/8/8/8/4K3 w - -"}, "fen", "last rank"),
        ({"fen": "4k3/8/8/1pPp4/8/8/8/4K3 w - b6d6"}, "fen", "at most one"),
        ({"fen": "4k3/1n6/8/1pP5/8/8/8/4K3 w - b6"}, "fen", "b7 is occupied"),
        ({"expectedResults": {"e1d1 d1c1": PIN}}, "expectedResults", "not one move"),
        ({"expectedResults": {"": PIN}}, "expectedResults", "not one move"),
        ({"expectedResults": {"e1d1": f"{PIN} K"}}, "expectedResults", "no dice"),
        ({"expectedPerft": {"7": 1}}, "expectedPerft", "limit of 6"),
        ({"expectedPerft": {"6": 8_031_647_685}}, "expectedPerft", "limit of 200,000,000"),
        ({"expectedOutcome": "fivefold_repetition"}, "expectedOutcome", "cannot show"),
        ({"expectedOutcome": "chekmate"}, "expectedOutcome", "did you mean checkmate"),
        ({"expectedMoves": None}, None, "expectedPerft or expectedOutcome"),
    ],
)
def test_a_bad_classical_scenario_gets_one_clear_error(fields, field, words):
    with pytest.raises(SuiteError) as caught:
        classic(**{"fen": PIN, "expectedMoves": KING_STEPS} | fields)
    (problem,) = caught.value.problems
    assert problem.field == field
    assert words in str(problem)


def test_unfounded_rights_are_dropped_but_kept_for_outside_engines():
    written = "4k3/8/8/2P5/8/8/8/4K3 w K b6 0 1"
    read = classic(written, expectedPerft=[6])
    assert (read.dfen, read.fen_as_written) == (written.replace("K b6", "- -"), written)
    assert len(read.warnings) == 2
    assert check_scenario(read).status == "passed"


def test_a_position_that_no_game_reaches_is_checked_with_a_warning():
    read = classic("4k3/8/8/8/8/3n1n2/8/4K3 w - - 0 1", expectedMoves="e1d1 e1e2 e1f1")
    assert "no move could have given this check" in read.warnings[0]
    assert check_scenario(read).status == "passed"


def test_a_wrong_move_gets_the_classical_reason():
    result = check_scenario(classic(PIN, expectedMoves=[*KING_STEPS, "e2d3"]))
    (difference,) = result.differences
    assert "the bishop is pinned to the king by the rook on e8" in difference.message
    assert difference.rule == "pin"


def test_an_idle_en_passant_square_may_be_written_or_not():
    always, sparing, stray = (
        classic("startpos", expectedResults={"e2e4": AFTER_E4.format(square)})
        for square in ("e3", "-", "d3")
    )
    assert always.digest == sparing.digest
    assert check_scenario(always).status == "passed"
    assert stray.warnings


@pytest.mark.parametrize(("square", "status"), [("e3", "passed"), ("-", "failed")])
def test_a_capturable_en_passant_square_must_be_written(square, status):
    after = f"4k3/8/8/8/3pP3/8/8/4K3 b - {square} 0 1"
    assert check_scenario(classic(BESIDE_A_PAWN, expectedResults={"e2e4": after})).status == status


def test_a_single_step_leaves_no_en_passant_square():
    results = {"e3e4": "4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1"}
    result = check_scenario(classic("4k3/8/8/8/8/4P3/8/4K3 w", expectedResults=results))
    assert [difference.rule for difference in result.differences] == ["en-passant"]


@pytest.mark.parametrize(
    ("fen", "outcome"),
    [
        ("R5k1/5ppp/8/8/8/8/8/4K3 b - - 150 90", "checkmate"),
        ("7k/5Q2/8/8/8/8/8/4K3 b", "stalemate"),
        ("4k3/8/8/8/8/8/8/4KN2 w", "insufficient_material"),
        ("4k3/8/8/8/8/8/8/4KR2 w - - 150 90", "seventyfive_moves"),
        ("4k3/8/8/8/8/8/8/4KR2 w - - 100 90", "none"),
    ],
)
def test_only_the_true_outcome_passes(fen, outcome):
    assert check_scenario(classic(fen, expectedOutcome=outcome)).status == "passed"
    other = "checkmate" if outcome == "none" else "none"
    (difference,) = check_scenario(classic(fen, expectedOutcome=other)).differences
    assert (difference.expected, difference.actual) == (other, outcome)


def test_a_wrong_perft_names_its_depth():
    result = check_scenario(classic("startpos", expectedPerft={"1": 20, "4": 197_280}))
    assert [(d.subject, d.actual) for d in result.differences] == [("4", 197_281)]


def test_perft_stops_at_the_limit_whatever_the_scenario_claims(monkeypatch):
    monkeypatch.setattr(answers, "MAX_PERFT_NODES", 1_000)
    result = check_scenario(classic("startpos", expectedPerft={"6": 1}))
    assert result.status == "failed"
    assert "above the limit of 1,000" in result.error.cause


def test_the_uncompiled_engine_skips_a_long_perft(monkeypatch):
    monkeypatch.setattr(dicechess, "COMPILED", False)
    monkeypatch.setattr(answers, "MAX_PERFT_NODES_UNCOMPILED", 1_000)
    result = check_scenario(classic("startpos", expectedPerft={"5": 4_865_609}))
    assert (result.status, result.unchecked) == ("skipped", ("expectedPerft",))


def test_castling_through_check_is_a_candidate_but_blocked_castling_is_not():
    position = classic("4kr2/8/8/8/8/8/8/RN2K2R w KQ", expectedOutcome="none").position
    assert {"e1g1", "e1c1"} & set(VARIANTS["classic"].candidate_moves(position)) == {"e1g1"}


def test_the_mirrored_twin_passes_too():
    original = classic(PIN, expectedMoves=KING_STEPS, expectedPerft={"2": 64})
    twin = classic(
        original.position.mirrored().fen(),
        expectedMoves=list(map(mirror_turn, KING_STEPS)),
        expectedPerft={"2": 64},
    )
    assert check_scenario(original).status == check_scenario(twin).status == "passed"


def test_the_builder_checks_and_saves_a_classical_scenario(tmp_path):
    opening = (
        scenario(STARTING_FEN)
        .in_classical_chess()
        .should_count_perft(400, depth=2)
        .should_end_in("none")
        .should_reach(AFTER_E4.format("e3"), after="e2e4")
    )
    assert opening.check().checked == ("expectedResults", "expectedPerft", "expectedOutcome")
    for _ in range(2):
        opening.save(tmp_path / "suite.json")
    (saved,) = json.loads((tmp_path / "suite.json").read_text())
    assert (saved["variant"], saved["expectedPerft"]) == ("classic", {"2": 400})
    assert "dice" not in saved


def test_an_edit_keeps_the_spelling_of_the_other_results(tmp_path):
    results = {"e2e4": AFTER_E4.format("e3")}
    data = {"id": "a", "variant": "classic", "fen": "startpos", "expectedResults": results}
    (tmp_path / "suite.json").write_text(json.dumps([data]))
    file = SuiteFile.open(tmp_path / "suite.json")
    more = results | {"e2e3": "rnbqkbnr/pppppppp/8/8/8/4P3/PPPP1PPP/RNBQKBNR b KQkq - 0 1"}
    file.replace("a", data | {"expectedResults": more})
    assert file.data("a") == data | {"expectedResults": more}
