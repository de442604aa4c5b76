"""``dicechess explain``: whether a turn is legal, and why."""

from collections.abc import Iterator
from typing import Annotated

import typer

from dicechess import Explanation, InvalidMoveError, normalize_turn
from dicechess_scenarios._base import Line, position_lines
from dicechess_scenarios._variants import rule_text

from .._common import fail
from .._output import on_terminal, show, write_json
from .._position import DFEN_HELP, Chess960Option, DiceOption, JsonOption, read_position


def command(
    dfen: Annotated[str, typer.Argument(metavar="DFEN", help=f"{DFEN_HELP} Put it in quotes.")],
    moves: Annotated[
        list[str],
        typer.Argument(metavar="TURN", help='A whole turn, such as e2e4 g1f3. A pass is "".'),
    ],
    dice: DiceOption = None,
    chess960: Chess960Option = False,
    as_json: JsonOption = False,
) -> None:
    """Say whether a turn is legal, and why.

    Exits with 0 for an illegal turn too: the question was answered.

    Examples:
      dicechess explain "4k3/8/8/8/8/8/8/4K2R w K - 0 1 RK" e1d1
      dicechess explain "8/8/8/5k2/8/6N1/5P2/7K w - - 0 1 PPN" f2f4 g3e2
    """
    position = read_position(dfen, dice, chess960)
    try:
        turn = normalize_turn(" ".join(moves))
        explanation = position.explain(turn)
    except InvalidMoveError as error:
        fail(f"bad turn: {error}")
    after = position.play(turn).dfen() if explanation.legal else None
    if as_json:
        write_json(
            {"dfen": position.dfen(), "turn": turn, **explanation.to_dict(), "result": after}
        )
        return
    if on_terminal():
        show([*position_lines(position), Line()])
    show(_verdict_lines(explanation, after))


def _verdict_lines(explanation: Explanation, after: str | None) -> Iterator[Line]:
    if explanation.legal:
        yield Line(f"legal: {explanation.message}", "good")
        yield Line(f"result: {after}")
        return
    yield Line(f"illegal: {explanation.message}", "bad")
    yield Line(f"rule: {rule_text(explanation.rule)}")
    if explanation.witness is not None:
        yield Line(f"witness: {explanation.witness.uci()}")
