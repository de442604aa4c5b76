"""``dicechess perft``: count the sequences of moves, or of Dice Chess turns, from a position."""

from typing import TYPE_CHECKING, Annotated

import typer

from dicechess import MAX_PERFT_DEPTH, PIECE_LETTERS, DfenError, Position

from .._common import HouseRulesOption, chosen_games, fail, warn, within_work_limit
from .._output import show, write
from .._outside import EngineOption, Outside, PerftScriptOption, UciOption, chosen_engine, running
from .._position import Chess960Option, DiceOption, read_classical, read_position

if TYPE_CHECKING:
    from dicechess.classic import Board
    from dicechess_scenarios._variants import Variant


_SLOWEST_ENGINE = 20_000  # nodes a second, for the default time-out

TimeoutOption = Annotated[
    float | None,
    typer.Option(
        "--timeout",
        metavar="SECONDS",
        help="How long the engine may take over one count. Default: 10, and more for large counts.",
    ),
]


def command(
    fen: Annotated[list[str], typer.Argument(metavar="FEN", help="A position, or startpos.")],
    depth: Annotated[
        int, typer.Argument(metavar="DEPTH", help="How many half-moves, or turns, to go.")
    ],
    divide: Annotated[
        bool, typer.Option("--divide", help="Also print the count after each first move or turn.")
    ] = False,
    dice_chess: Annotated[
        bool, typer.Option("--dice-chess", help="Count whole turns of Dice Chess, over all rolls.")
    ] = False,
    dice: DiceOption = None,
    chess960: Chess960Option = False,
    engine: EngineOption = None,
    uci: UciOption = None,
    perft_script: PerftScriptOption = None,
    timeout: TimeoutOption = None,
    house_rules: HouseRulesOption = None,
) -> None:
    """Count the sequences of legal moves in classical chess, to test a move generator.

    With --dice-chess it counts sequences of turns, each over all rolls.
    The first uses the position's dice if it has any. A pass is one turn.

    Given an engine, it compares each depth up to DEPTH, follows the first wrong count to its move,
    and exits with 1.

    Examples:
      dicechess perft startpos 5
      dicechess perft "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1" 4 --divide
      dicechess perft startpos 5 --uci ./my-engine
      dicechess perft --dice-chess startpos 2 --dice PR --divide
    """
    if not 0 <= depth <= MAX_PERFT_DEPTH:
        fail(f"DEPTH must be 0 to {MAX_PERFT_DEPTH}")
    chosen = chosen_engine(engine, uci, perft_script)
    if chosen and (divide or not depth):
        fail(f"--{chosen.speaks} needs a DEPTH of 1 or more, and does the work of --divide itself")
    if dice_chess or house_rules:
        position = read_position(" ".join(fen), dice, chess960, needs_dice=False)
        game = chosen_games(house_rules)["dice960" if position.chess960 else "dice"]
        with within_work_limit():
            if chosen:
                _compare(chosen, timeout, game, position, depth)
            else:
                _count_turns(game, position, depth, divide)
    elif chess960 or dice is not None:
        fail(f"{'--chess960' if chess960 else '--dice'} needs --dice-chess")
    elif chosen:
        from dicechess_scenarios._variants import VARIANTS

        _compare(chosen, timeout, VARIANTS["classic"], read_classical(" ".join(fen)), depth)
    else:
        _count_moves(_read_board(" ".join(fen)), depth, divide)


def _compare(
    chosen: Outside, timeout: float | None, game: "Variant", position: Position, depth: int
) -> None:
    from dicechess import classic
    from dicechess_scenarios._base import Line, stderr_lines
    from dicechess_scenarios._diagnosis import trace_count
    from dicechess_scenarios._model import EngineError, UnsupportedError
    from dicechess_scenarios._protocol import DEFAULT_TIMEOUT
    from dicechess_scenarios._reports import trace_lines

    chosen.require_game([variant := game.name])
    with running(
        chosen.command, DEFAULT_TIMEOUT if timeout is None else timeout, chosen.speaks
    ) as client:
        for ply in range(1, depth + 1):
            if game.has_dice:
                right = game.perft(position, ply)
            else:
                right = classic.perft(classic.Board(position.fen()), ply)
            if timeout is None:
                client.set_timeout(DEFAULT_TIMEOUT + right // _SLOWEST_ENGINE)
            try:
                given = client.about(position.dfen(), variant).perft(ply)
            except UnsupportedError as refusal:
                fail(f"depth {ply} was not compared: {refusal}")
            except EngineError as error:
                show([(f"depth {ply}: no answer: {error.cause}", "bad")])
                show([(f"    Request: {error.request}", "plain"), *stderr_lines(error.stderr)])
                raise typer.Exit(1) from None
            if given != right:
                show([(f"depth {ply}: the engine counts {given:,}, not {right:,}", "bad")])
                trace = game.plays_as_our_engine and trace_count(client, game, position, ply)
                lost = [Line("    The engine's other answers do not lead to the move.")]
                show(trace_lines(trace, variant) if trace else lost)
                raise typer.Exit(1)
            show([(f"depth {ply}: {right:,}, as the engine counts", "good")])


def _count_turns(game: "Variant", position: Position, depth: int, divide: bool) -> None:
    if not (divide and depth):
        write(f"{game.perft(position, depth)}\n")
        return
    total = 0
    for dice, turn, count in game.perft_divide(position, depth):
        total += count
        roll = "" if position.dice else "".join(PIECE_LETTERS[die] for die in dice) + " "
        if not write(f"{roll}{turn or 'pass'}: {count}\n"):
            return
    write(f"\n{total}\n")


def _count_moves(board: "Board", depth: int, divide: bool) -> None:
    from dicechess import classic

    if not (divide and depth):
        write(f"{classic.perft(board, depth)}\n")
        return
    total = 0
    for move in sorted(board.legal_moves, key=str):
        board.push(move)
        total += (count := classic.perft(board, depth - 1))
        board.pop()
        write(f"{move}: {count}\n")
    write(f"\n{total}\n")


def _read_board(fen: str) -> "Board":
    from dicechess.classic import Board, Status, tidy_fen

    try:
        board = Board(tidy_fen(fen, default_side="w"))
    except DfenError as error:
        hint = "remove it, or add --dice-chess" if _has_dice(fen) else error.hint
        fail(f"bad FEN: {error.cause}" + (f" ({hint})" if hint else ""))
    except ValueError as error:
        fail(f"bad FEN: {error}")
    if not board.is_valid():
        faults = Status.describe(board.status()).lower().replace("_", " ").replace("|", ", ")
        warn(f"this position cannot arise in a game: {faults}")
    return board


def _has_dice(text: str) -> bool:
    try:
        return bool(Position.from_dfen(text).dice)
    except DfenError:
        return False
