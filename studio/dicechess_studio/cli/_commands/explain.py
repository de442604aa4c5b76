"""``dicechess explain``: whether a turn is legal, and why."""

from collections.abc import Iterator
from typing import Annotated

import typer

from dicechess import Explanation, InvalidMoveError, normalize_turn
from dicechess_scenarios._base import Line, position_lines
from dicechess_scenarios._variants import Variant

from .._common import HouseRulesOption, chosen_games, fail, within_work_limit
from .._output import on_terminal, show, write_json
from .._position import DFEN_HELP, Chess960Option, DiceOption, JsonOption, position_json, read_game
from .._selection import GameOption


def command(
    dfen: Annotated[str, typer.Argument(metavar="DFEN", help=f"{DFEN_HELP} Put it in quotes.")],
    moves: Annotated[
        list[str],
        typer.Argument(metavar="TURN", help='A whole turn, such as e2e4 g1f3. A pass is "".'),
    ],
    dice: DiceOption = None,
    chess960: Chess960Option = False,
    variant: GameOption = None,
    as_json: JsonOption = False,
    house_rules: HouseRulesOption = None,
) -> None:
    """Say whether a turn is legal, and why.

    Exits with 0 for an illegal turn too: the question was answered.
    A position without dice is classical chess.

    Examples:
      dicechess explain "4k3/8/8/8/8/8/8/4K2R w K - 0 1 RK" e1d1
      dicechess explain "8/8/8/5k2/8/6N1/5P2/7K w - - 0 1 PPN" f2f4 g3e2
      dicechess explain "r3k3/8/8/8/8/8/8/3RK3 b q - 0 1" e8c8
    """
    name, position = read_game(dfen, dice, chess960, variant)
    game = chosen_games(house_rules)[name]
    try:
        turn = normalize_turn(" ".join(moves))
        if not game.has_dice and len(turn.split()) != 1:
            fail("a classical turn is one move; for Dice Chess, give the dice")
        with within_work_limit():
            explanation = game.explain_turn(position, turn)
    except InvalidMoveError as error:
        fail(f"bad turn: {error}")
    after = game.answers(position).apply(turn) if explanation.legal else None
    if as_json:
        answer = {"turn": turn, **explanation.to_dict(), "result": after}
        write_json({**position_json(position), **answer})
        return
    if on_terminal():
        show([*position_lines(position), Line()])
    show(_verdict_lines(explanation, after, game))
    if not game.has_dice:
        show([Line("game: classical chess")])


def _verdict_lines(explanation: Explanation, after: str | None, game: Variant) -> Iterator[Line]:
    if explanation.legal:
        yield Line(f"legal: {explanation.message}", "good")
        yield Line(f"result: {after}")
        return
    yield Line(f"illegal: {explanation.message}", "bad")
    yield Line(f"rule: {game.rule_title(explanation.rule)}")
    if explanation.witness is not None:
        yield Line(f"witness: {explanation.witness.uci()}")
