"""``dicechess engine``: our rules and bots, for callers in any language."""

import sys

from .._output import write


def command() -> None:
    """Answer the engine protocol: one JSON object a line, in and out.

    The ops are moves, turns, apply, count, results, parse, tree, spendable,
    perft, captureRolls and best, also with "variant": "dice960".
    With "variant": "classic": moves, turns, apply, count, perft and outcome.
    A bad request gets an error reply. The process ends when its input does.

    Examples:
      dicechess engine < requests.jsonl
      dicechess check --engine "dicechess engine"
    """
    from dicechess_scenarios._protocol import reply_lines

    if sys.stdin is None:  # the caller closed it
        return
    for reply in reply_lines(sys.stdin.buffer):
        if not write(reply):
            return
