"""``dicechess turns``: every legal turn of a position."""

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated

import typer

from dicechess import Position, Turn
from dicechess_scenarios._base import Line, counted, position_lines

from .._output import on_terminal, show, write, write_all, write_json
from .._position import PASS_NOTE, Chess960Option, DfenWords, DiceOption, JsonOption, read_position

# Sorting needs every turn as an object at once. Longer lists stream in the engine's order.
_MAX_SORTED = 50_000


def command(
    dfen: DfenWords,
    dice: DiceOption = None,
    count: Annotated[bool, typer.Option("--count", help="Print only how many there are.")] = False,
    chess960: Chess960Option = False,
    as_json: JsonOption = False,
) -> None:
    """List every legal turn, one per line.

    A position can have millions of turns. A pass has none.

    Examples:
      dicechess turns "4k3/8/8/8/8/8/8/4K2R w K - 0 1 RK"
      dicechess turns "8/8/8/5k2/8/6N1/5P2/7K w - - 0 1 PPN" --count
    """
    position = read_position(" ".join(dfen), dice, chess960)
    if count and as_json:
        write_json({"dfen": position.dfen(), "count": position.count_turns()})
    elif count:
        write(f"{position.count_turns()}\n")
    elif as_json:
        write_all(_json_pieces(position, position.legal_turns()))
    else:
        _list_turns(position, position.legal_turns())


def _list_turns(position: Position, turns: Sequence[Turn]) -> None:
    if on_terminal():
        heading = counted(len(turns), "legal turn") if turns else PASS_NOTE
        show([*position_lines(position), Line(), Line(heading, "heading")])
    write_all(f"{turn}\n" for turn in _uci_texts(turns))


def _json_pieces(position: Position, turns: Sequence[Turn]) -> Iterator[str]:
    yield f'{{\n  "dfen": {json.dumps(position.dfen())},\n  "count": {len(turns)},\n  "turns": ['
    for index, turn in enumerate(_uci_texts(turns)):
        yield f'{"," if index else ""}\n    "{turn}"'
    yield "\n  ]\n}\n"


def _uci_texts(turns: Sequence[Turn]) -> Iterable[str]:
    texts = map(Turn.uci, turns)
    return sorted(texts) if len(turns) <= _MAX_SORTED else texts
