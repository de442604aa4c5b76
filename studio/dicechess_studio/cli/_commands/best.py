"""``dicechess best``: the turn that a bot would play."""

from typing import Annotated

import typer

from dicechess import DiceChessError
from dicechess_scenarios._base import Line, position_lines

from .._bots import BOT_HELP, NodesOption, SecondsOption
from .._common import fail, warn_that_bots_play_standard
from .._output import on_terminal, show, write, write_json
from .._position import PASS_NOTE, Chess960Option, DfenWords, DiceOption, JsonOption, read_position


def command(
    dfen: DfenWords,
    bot: Annotated[str, typer.Option(metavar="NAME", help=BOT_HELP)] = "expectimax",
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The seed for breaking ties.")
    ] = None,
    seconds: SecondsOption = None,
    nodes: NodesOption = None,
    dice: DiceOption = None,
    chess960: Chess960Option = False,
    as_json: JsonOption = False,
) -> None:
    """Ask a bot for its turn.

    In a pipe it prints the turn alone, or an empty line for a pass.

    Examples:
      dicechess best "8/8/8/5k2/8/6N1/5P2/7K w - - 0 1 PPN" --bot greedy
    """
    from dicechess.search import create_algorithm, king_capture_chance

    position = read_position(" ".join(dfen), dice, chess960)
    warn_that_bots_play_standard()
    try:
        choice = create_algorithm(bot, seed, seconds, nodes).best_turn(position)
    except DiceChessError as error:
        fail(error)
    turn = choice.uci() if choice else ""
    after = position.play(turn)
    wins = choice is not None and choice.turn.captures_king
    risk = 0.0 if wins else float(king_capture_chance(after))
    if as_json:
        score = choice.score if choice else None
        answer = {"bot": bot, "turn": turn, "score": score, "result": after.dfen(), "risk": risk}
        write_json({"dfen": position.dfen(), **answer})
    elif not on_terminal():
        write(f"{turn}\n")
    elif choice is None:
        show([*position_lines(position), Line(), Line(PASS_NOTE, "heading")])
    else:
        outlook = f"Material {choice.score:+}. The king falls next turn to {risk:.0%} of rolls."
        verdict = Line("It captures the king." if wins else outlook)
        show([*position_lines(position), Line(), Line(f"{bot} plays {turn}", "heading"), verdict])
