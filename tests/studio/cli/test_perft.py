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


def test_dice_chess_counts_whole_turns_over_all_rolls():
    assert dicechess("perft", "--dice-chess", "startpos", 1) == (0, "11245\n", "")
    assert dicechess("perft", "--dice-chess", "startpos", 2, "--dice", "PR").out == "67456\n"
    assert dicechess("perft", "--dice-chess", "startpos", "PR", 2).out == "67456\n"


def test_dice_chess_divides_by_the_first_turn():
    outcome = dicechess("perft", "--dice-chess", "8/8/8/8/8/8/1k6/K7 w - - 0 1 K", 2, "--divide")
    *lines, gap, total = outcome.out.splitlines()
    shares = dict(line.split(": ") for line in lines)
    assert (sorted(shares), shares["a1b2"], gap) == (["a1a2", "a1b1", "a1b2"], "0", "")
    assert sum(map(int, shares.values())) == int(total) > 0


def test_without_dice_each_line_of_the_division_starts_with_its_roll():
    lines = dicechess("perft", "--dice-chess", CORNERED, 1, "--divide").out.splitlines()
    assert {"PPP pass: 1", "PPK a1b2: 1", "KKK a1a2 a2a3 a3a4: 1"} < set(lines)
    assert lines[-1] == str(len(lines) - 2)


def test_a_chess960_start_is_given_by_its_number():
    outcome = dicechess("perft", "--dice-chess", "--chess960", 3, 1, "--dice", "RK", "--divide")
    assert outcome == (0, "f1g1: 1\n\n1\n", "")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--chess960", 3, 1], "--chess960 needs --dice-chess"),
        ([f"{CORNERED} PN", 1], "add --dice-chess"),
        (["--dice", "PR", "startpos", 1], "--dice needs --dice-chess"),
        (["--dice-chess", "--chess960", 960, 1], "starts are 0 to 959"),
        (["--dice-chess", "k7/8/8/8/8/8/8/4KR1R w F - 0 1", 1], "add --chess960"),
        (["--dice-chess", "8/8 w - -", 1], "bad DFEN"),
        (["--dice-chess", "startpos", 65], "DEPTH must be 0 to 64"),
    ],
)
def test_bad_dice_chess_input_is_refused(arguments, complaint):
    status, out, err = dicechess("perft", *arguments)
    assert (status, out) == (2, "")
    assert complaint in err
