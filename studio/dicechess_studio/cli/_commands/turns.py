"""``dicechess turns``: every legal turn of a position."""

import json
from collections.abc import Iterable, Iterator
from typing import Annotated

import typer

from dicechess import Position
from dicechess_scenarios._base import Line, counted, position_lines

from .._common import HouseRulesOption, chosen_games, within_work_limit
from .._output import on_terminal, show, write, write_all, write_json
from .._position import (
    Chess960Option,
    DfenWords,
    DiceOption,
    JsonOption,
    no_move_note,
    read_position,
)

# Sorting needs every turn as an object at once. Longer lists stream in the engine's order.
_MAX_SORTED = 50_000


def command(
    dfen: DfenWords,
    dice: DiceOption = None,
    count: Annotated[bool, typer.Option("--count", help="Print only how many there are.")] = False,
    chess960: Chess960Option = False,
    as_json: JsonOption = False,
    house_rules: HouseRulesOption = None,
) -> None:
    """List every legal turn, one per line.

    A position can have millions of turns. A pass has none.

    Examples:
      dicechess turns "4k3/8/8/8/8/8/8/4K2R w K - 0 1 RK"
      dicechess turns "8/8/8/5k2/8/6N1/5P2/7K w - - 0 1 PPN" --count
    """
    position = read_position(" ".join(dfen), dice, chess960)
    game = chosen_games(house_rules)["dice960" if position.chess960 else "dice"]
    answers = game.answers(position)
    with within_work_limit():
        total = answers.count_turns()
    if count and as_json:
        write_json({"dfen": position.dfen(), "count": total})
    elif count:
        write(f"{total}\n")
    else:
        turns = sorted(answers.turns()) if total <= _MAX_SORTED else answers.turns()
        if not as_json and on_terminal():
            heading = counted(total, "legal turn") if total else no_move_note(game, position)
            show([*position_lines(position), Line(), Line(heading, "heading")])
        write_all(_json_pieces(position, total, turns) if as_json else (f"{t}\n" for t in turns))


def _json_pieces(position: Position, total: int, turns: Iterable[str]) -> Iterator[str]:
    yield f'{{\n  "dfen": {json.dumps(position.dfen())},\n  "count": {total},\n  "turns": ['
    for index, turn in enumerate(turns):
        yield f'{"," if index else ""}\n    "{turn}"'
    yield "\n  ]\n}\n"
