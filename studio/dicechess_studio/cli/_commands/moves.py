"""``dicechess moves``: the legal first moves of a position."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby
from textwrap import wrap

from dicechess import PIECE_LETTERS, PIECE_NAMES, Position, parse_square
from dicechess_scenarios._base import Line, counted, position_lines

from .._common import HouseRulesOption, chosen_games, house_rules_file, within_work_limit
from .._output import on_terminal, show, write_all, write_json
from .._position import (
    Chess960Option,
    DfenWords,
    DiceOption,
    JsonOption,
    no_move_note,
    position_json,
    read_game,
)
from .._selection import GameOption


def command(
    dfen: DfenWords,
    dice: DiceOption = None,
    chess960: Chess960Option = False,
    variant: GameOption = None,
    as_json: JsonOption = False,
    house_rules: HouseRulesOption = None,
) -> None:
    """List the moves with which a legal turn can begin.

    A terminal shows them by piece. A pipe gets one per line, and none on a pass.
    A position without dice is classical chess.

    Examples:
      dicechess moves "4k3/8/8/8/8/8/8/4K2R w K - 0 1 RK"
      dicechess moves "7k/1P6/8/8/8/8/8/K7 w - - 0 1" --dice PN --json
      dicechess moves "4k3/8/8/8/8/8/8/4K2R w K - 0 1"
      dicechess moves --chess960 3 RK
    """
    name, position = read_game(" ".join(dfen), dice, chess960, variant)
    game = cache(lambda: chosen_games(house_rules)[name])  # the games are slow to import
    if position.dice and not house_rules_file(house_rules):
        moves = sorted(move.uci() for move in position.legal_moves())
    else:
        with within_work_limit():
            moves = sorted(game().legal_moves(position))
    if as_json:
        write_json({**position_json(position), "moves": moves})
    elif on_terminal():
        heading = counted(len(moves), "legal move") if moves else no_move_note(game(), position)
        heading += "" if position.dice else " (classical chess)"
        show([*position_lines(position), Line(), Line(heading, "heading")])
        show(_by_piece(position, moves))
    else:
        write_all(f"{move}\n" for move in moves)


def _by_piece(position: Position, moves: list[str]) -> Iterator[Line]:
    names = {PIECE_LETTERS[die]: PIECE_NAMES[die] for die in range(1, 7)}
    for origin, group in groupby(moves, lambda move: move[:2]):
        name = names[str(position.piece_at(parse_square(origin))).upper()]
        label = f"  {name} {origin}".ljust(13)
        rows = wrap(" ".join(group), 79, initial_indent=label, subsequent_indent=" " * len(label))
        yield from map(Line, rows)
