"""The DFEN after a turn."""

from .board import EMPTY, NAMES, Square, placement
from .en_passant import has_capturer
from .rights import written_rights
from .state import Move, State
from .switches import Switches


def result(end: State, fault: Switches) -> str:
    side = end.side if end.took_king and fault("winner-keeps-the-move") else end.side.enemy
    fields = [
        placement(end.board),
        "w" if side.is_white else "b",
        written_rights(end, fault) or "-",
        "".join(NAMES[target] for target in _targets(end, fault)) or "-",
        str(0 if fault("clock-always-zero") else _clock(end, fault)),
        str(_number(end, fault)),
    ]
    if end.dice and fault("unspent-dice-stay"):
        fields.append(side.letter(end.dice))
    return " ".join(fields)


def _targets(end: State, fault: Switches) -> list[Square]:
    targets = [] if end.new_targets and fault("no-targets-written") else list(end.new_targets)
    if len(targets) > 1 and fault("only-last-target-kept"):
        targets = targets[-1:]
    if targets and fault("only-capturable-targets-written"):
        targets = [target for target in targets if has_capturer(end, target)]
    if end.targets and fault("targets-never-expire" if end.moves else "pass-keeps-targets"):
        targets += end.targets
    return sorted(targets, key=NAMES.__getitem__)


def _clock(end: State, fault: Switches) -> int:
    if not end.moves:
        return end.clock + 1 if fault("pass-ticks-clock") else end.clock
    clock = end.clock
    for move in end.moves:
        ticks = 2 if move.special == "castling" and fault("castling-ticks-twice") else 1
        clock = 0 if _resets_clock(move, fault) else clock + ticks
    if len(end.moves) > 1 and fault("clock-counts-turns"):
        clock = 0 if any(_resets_clock(move, fault) for move in end.moves) else end.clock + 1
    return 100 if clock > 100 and fault("clock-stops-at-100") else clock


def _resets_clock(move: Move, fault: Switches) -> bool:
    if move.special == "castling":
        return fault("castling-resets-clock")
    if move.captured != EMPTY and not fault("capture-keeps-clock"):
        return True
    if move.promotion and fault("promotion-keeps-clock"):
        return False
    return move.kind == "P" and not fault("pawn-move-keeps-clock")


def _number(end: State, fault: Switches) -> int:
    if end.side.is_white:
        return end.number + 1 if fault("move-number-rises-every-turn") else end.number
    if fault("move-number-never-rises") or (not end.moves and fault("pass-keeps-move-number")):
        return end.number
    if len(end.moves) != 1 and fault("move-number-counts-micro-moves"):
        return end.number + len(end.moves)
    return end.number + 1
