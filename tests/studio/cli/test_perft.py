import pytest

from tests.studio.command_line import dicechess

CORNERED = "7k/8/8/8/8/8/8/K7 w - - 0 1"


def test_perft_prints_the_count_alone():
    assert dicechess("perft", "startpos", 3) == (0, "8902\n", "")


def test_divide_counts_after_each_first_move():
    outcome = dicechess("perft", CORNERED, 2, "--divide")
    assert outcome == (0, "a1a2: 3\na1b1: 3\na1b2: 3\n\n9\n", "")


def test_a_fen_may_be_pasted_without_quotes():
    assert dicechess("perft", *CORNERED.split(), 1).out == "3\n"


def test_an_impossible_position_is_counted_with_a_warning():
    status, out, err = dicechess("perft", "8/8/8/8/8/8/8/K7", 1)
    assert (status, out) == (0, "3\n")
    assert "missing king" in err


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["8/8", 1], "bad FEN: a board has 8 ranks"),
        ([f"{CORNERED} PN", 1], "bad FEN: the position has a seventh field"),
        ([CORNERED, 1000], "DEPTH must be 0 to 64"),
        ([CORNERED, -1], "DEPTH must be 0 to 64"),
        ([CORNERED, "--", -1], "DEPTH must be 0 to 64"),
        ([CORNERED, "deep"], "DEPTH"),
    ],
)
def test_bad_input_is_refused(arguments, complaint):
    status, out, err = dicechess("perft", *arguments)
    assert (status, out) == (2, "")
    assert complaint in err


@pytest.mark.parametrize(
    "fen",
    [
        "r3k2r/8/8/8/8/8/8/R3K2R w qkQK -",
        "“r3k2r/8/8/8/8/8/8/R3K2R_w_KQkq_-_0_1”",
        "https://lichess.org/analysis/standard/r3k2r/8/8/8/8/8/8/R3K2R%20w%20KQkq?color=white",
    ],
    ids=["rights in any order", "quoted", "a whole address"],
)
def test_a_fen_is_read_as_it_was_pasted(fen):
    assert dicechess("perft", fen, 1) == (0, "26\n", "")


@pytest.mark.parametrize("rest", ["w - d6", "W - D6", "W - d6, 0 1 -"])
def test_a_fen_is_read_as_the_protocol_reads_it(rest):
    status, out, err = dicechess("perft", f"4k3/8/8/3pP3/8/8/8/4K3 {rest}", 1, "--divide")
    assert (status, err) == (0, "")
    assert "e5d6: 1" in out
