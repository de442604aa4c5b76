"""``dicechess engine``: our rules and bots, for callers in any language."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from .._common import HouseRulesOption, chosen_games, fail, load_house_rules
from .._output import write


def command(
    faults: Annotated[
        list[str] | None,
        typer.Option(
            "--fault",
            metavar="NAME",
            help="Make this known mistake on purpose, as a demonstration. Repeatable.",
            show_default=False,
        ),
    ] = None,
    house_rules: HouseRulesOption = None,
) -> None:
    """Answer the engine protocol: one JSON object a line, in and out.

    The ops are moves, turns, apply, count, results, parse, tree, spendable,
    perft, captureRolls and best, also with "variant": "dice960".
    With "variant": "classic": moves, turns, apply, count, perft and outcome.
    With --fault: only moves, turns, results and apply, and not for "classic".
    Under house rules: no tree, spendable or best, and outcome if the game has mate.
    A bad request gets an error reply. The process ends when its input does.

    Examples:
      dicechess engine < requests.jsonl
      dicechess check --engine "dicechess engine"
      dicechess check --engine "dicechess engine --fault no-long-castling"
    """
    from dicechess_scenarios._protocol import operations_of, reply_lines

    if sys.stdin is None:  # the caller closed it
        return
    if faults:
        replies = _faulty_replies(faults, house_rules)
    else:
        replies = reply_lines(sys.stdin.buffer, operations_of(chosen_games(house_rules)))
    for reply in replies:
        if not write(reply):
            return


def _faulty_replies(faults: list[str], house_rules: Path | None) -> Iterator[str]:
    from dicechess_scenarios._base import quoted
    from dicechess_scenarios._faults import FAULTS, faulty_operations, nearest_fault
    from dicechess_scenarios._protocol import reply_lines

    for name in faults:
        if name not in FAULTS:
            hint = f"did you mean {nearest_fault(name)}? dicechess coverage lists them all"
            fail(f"no fault is named {quoted(name)} ({hint})")
    rules = load_house_rules(house_rules)
    switches = [*faults, *(rules.switches if rules else ())]
    return reply_lines(sys.stdin.buffer, faulty_operations(switches))
