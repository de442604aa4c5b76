"""A Dice Chess engine that owes nothing to the plain rules, with quirks to switch on.

It tests the diagnosis on mistakes as another implementer would make them. `NAMED` gives the known
faults that describe a quirk. No known fault describes those in `UNNAMED`.
"""

import re
from dataclasses import dataclass, replace

NAMED = {
    "auto-queen": ["promotion-to-queen-only"],
    "forgot castling": ["no-castling"],
    "forgot en passant": ["no-en-passant"],
    "castling is a king's move": ["castling-without-rook-die", "castling-keeps-rook-die"],
    "castling minds attacks": ["classical-castling"],
    "any pawn takes en passant": ["en-passant-by-latecomer"],
    "targets last one move": ["en-passant-first-move-only", "next-move-clears-own-target"],
    "no look-ahead": ["no-maximum-rule"],
    "one move": ["one-move-a-turn"],
    "longest only": ["king-capture-not-exempt"],
    "always promotes": ["king-capture-promotes"],
    "tired pieces": ["piece-moves-once"],
    "rooks keep rights when taken": ["captured-rook-keeps-right"],
    "winner to move": ["winner-keeps-the-move"],
    "one tick a turn": ["clock-counts-turns"],
    "the move number stands still": ["move-number-never-rises"],
    "targets are never written": ["no-targets-written"],
}
UNNAMED = [
    "no short castling",
    "no double step",
    "no promotion to a knight",
    "short bishops",
    "knights cannot capture",
    "pawns spare the king",
    "en passant to the left only",
    "the king moves once",
    "one capture a turn",
    "queens are wild",
    "a pawn die must go first",
    "the clock stands still",
    "rights are never lost",
]

_ROOK = [(1, 0), (-1, 0), (0, 1), (0, -1)]
_BISHOP = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
_KNIGHT = [(x, y) for x in (-2, -1, 1, 2) for y in (-2, -1, 1, 2) if abs(x) != abs(y)]
_RAYS = {"N": _KNIGHT, "B": _BISHOP, "R": _ROOK, "Q": _ROOK + _BISHOP, "K": _ROOK + _BISHOP}
_HOMES = {"K": ("e1", "h1"), "Q": ("e1", "a1"), "k": ("e8", "h8"), "q": ("e8", "a8")}


def _shift(square, across, up):
    file, rank = ord(square[0]) + across, int(square[1]) + up
    return f"{chr(file)}{rank}" if 97 <= file <= 104 and 1 <= rank <= 8 else None


@dataclass(frozen=True)
class _Node:
    men: dict
    rights: str
    dice: str
    targets: frozenset
    clock: int
    left: frozenset = frozenset()  # the targets for the opponent
    line: tuple = ()
    moved: frozenset = frozenset()
    captures: int = 0
    won: bool = False


class Outsider:
    """The answers about one DFEN."""

    def __init__(self, dfen, quirks=()):
        rows, side, rights, targets, clock, number, dice = dfen.split()
        self.has = set(quirks).__contains__
        self.white, self.number = side == "w", int(number)
        self.up, self.own = (1, str.upper) if self.white else (-1, str.lower)
        squares = (file + rank for rank in "87654321" for file in "abcdefgh")
        cells = re.sub(r"\d", lambda run: " " * int(run[0]), rows.replace("/", ""))
        men = {square: man for square, man in zip(squares, cells, strict=True) if man != " "}
        rights = "".join(r for r in rights.strip("-") if self._at_home(men, r))
        targets = {
            target
            for target in re.findall("[a-h]6" if self.white else "[a-h]3", targets)
            if men.get(_shift(target, 0, -self.up)) == self.own("p").swapcase()
        }
        self.root = _Node(men, rights, dice.upper(), frozenset(targets), int(clock))
        self._legal = None

    def moves(self):
        return sorted({turn.split()[0] for turn in self.turns()})

    def turns(self):
        return [turn for turn in self._ends() if turn]

    def count_turns(self):
        return len(self.turns())

    def allows(self, turn):
        return turn in self._ends()

    def apply(self, turn):
        return self._dfen(self._ends()[turn]) if self.allows(turn) else None

    def positions(self):
        return set(map(self._dfen, self._ends().values()))

    def _ends(self):
        if self._legal is None:
            leaves = list(self._leaves(self.root))
            fewest = min(len(leaf.dice) for leaf in leaves)
            free = self.has("no look-ahead") or self.has("one move")
            self._legal = {
                " ".join(leaf.line): leaf
                for leaf in leaves
                if free or len(leaf.dice) == fewest or (leaf.won and not self.has("longest only"))
            }
        return self._legal

    def _leaves(self, node):
        is_over = node.won or not node.dice or (node.line and self.has("one move"))
        children = [] if is_over else list(self._children(node))
        if not children:
            yield node
        for child in children:
            yield from self._leaves(child)

    def _children(self, node):
        children = []
        for origin, man in node.men.items():
            kind = man.upper()
            die = "Q" if kind not in node.dice and self.has("queens are wild") else kind
            is_tired = self.has("tired pieces") or (kind == "K" and self.has("the king moves once"))
            if (
                man == self.own(man)
                and die in node.dice
                and not (is_tired and origin in node.moved)
            ):
                for to in self._reach(node, origin, kind):
                    children += self._played(node, origin, to, die)
        children += self._castlings(node)
        if self.has("a pawn die must go first") and not node.line:
            return [c for c in children if c.dice.count("P") < node.dice.count("P")] or children
        return [c for c in children if c.captures < 2 or not self.has("one capture a turn")]

    def _is_enemy(self, man):
        return man is not None and man != self.own(man)

    def _reach(self, node, origin, kind):
        if kind == "P":
            yield from self._pawn_reach(node, origin)
            return
        limit = 1 if kind in "NK" else 3 if kind == "B" and self.has("short bishops") else 7
        for across, up in _RAYS[kind]:
            for distance in range(1, limit + 1):
                to = _shift(origin, across * distance, up * distance)
                man = node.men.get(to)
                may_take = not (kind == "N" and self.has("knights cannot capture"))
                if to and (man is None or (may_take and self._is_enemy(man))):
                    yield to
                if man or not to:
                    break

    def _pawn_reach(self, node, origin):
        one, two = _shift(origin, 0, self.up), _shift(origin, 0, 2 * self.up)
        if one and one not in node.men:
            yield one
            at_home = origin[1] == ("2" if self.white else "7")
            if at_home and two not in node.men and not self.has("no double step"):
                yield two
        for across in (-1, 1):
            to = _shift(origin, across, self.up)
            man = node.men.get(to)
            if self._is_enemy(man):
                if not (man in "Kk" and self.has("pawns spare the king")):
                    yield to
            elif (
                man is None
                and to in node.targets
                and not self.has("forgot en passant")
                and (origin not in node.moved or self.has("any pawn takes en passant"))
                and (across < 0 or not self.has("en passant to the left only"))
            ):
                yield to

    def _played(self, node, origin, to, cost):
        men = dict(node.men)
        man = men.pop(origin)
        is_pawn = man in "Pp"
        taken_at = to[0] + origin[1] if is_pawn and to[0] != origin[0] and to not in men else to
        taken = men.pop(taken_at, "")
        won = taken in ("K", "k")
        left = {target for target in node.left if _shift(target, 0, self.up) != origin}
        targets = node.targets - {_shift(taken_at, 0, self.up)} if taken else node.targets
        if self.has("targets last one move"):
            left, targets = set(), frozenset()
        if is_pawn and abs(int(to[1]) - int(origin[1])) == 2:
            left.add(_shift(origin, 0, self.up))
        touched = {origin} | (
            {to} if won or not self.has("rooks keep rights when taken") else set()
        )
        rights = "".join(right for right in node.rights if not touched & set(_HOMES[right]))
        dice = node.dice
        for die in cost:
            dice = dice.replace(die, "", 1)
        choices = [""]
        if is_pawn and to[1] in "18" and (not won or self.has("always promotes")):
            choices = "brq" if self.has("no promotion to a knight") else "nbrq"
            choices = "q" if self.has("auto-queen") else choices
        for choice in choices:
            yield _Node(
                men | {to: self.own(choice) or man},
                rights,
                dice,
                targets,
                0 if is_pawn or taken else node.clock + 1,
                frozenset(left),
                (*node.line, origin + to + choice),
                node.moved - {origin} | {to},
                node.captures + bool(taken),
                won,
            )

    def _castlings(self, node):
        cost = "K" if self.has("castling is a king's move") else "KR"
        for right in node.rights if set(cost) <= set(node.dice) else ():
            king, rook = _HOMES[right]
            way = 1 if right in "Kk" else -1
            path = [_shift(king, way * step, 0) for step in range(3 if way > 0 else 4)]
            if (
                right == self.own(right)
                and self._at_home(node.men, right)
                and not any(square in node.men for square in path[1:])
                and not self.has("forgot castling")
                and not (way > 0 and self.has("no short castling"))
                and not (self.has("castling minds attacks") and self._attacked(node) & {*path[:3]})
            ):
                (after,) = self._played(node, king, path[2], cost)
                men = {square: man for square, man in after.men.items() if square != rook}
                yield replace(after, men=men | {path[1]: self.own("r")})

    def _attacked(self, node):
        squares = set()
        for origin, man in node.men.items():
            rays = [(-1, -self.up), (1, -self.up)] if man in "Pp" else _RAYS[man.upper()]
            for across, up in rays if self._is_enemy(man) else ():
                for distance in range(1, 8 if man in "BRQbrq" else 2):
                    squares.add(to := _shift(origin, across * distance, up * distance))
                    if to in node.men:
                        break
        return squares

    @staticmethod
    def _at_home(men, right):
        return [men.get(square) for square in _HOMES[right]] == [*("KR" if right < "a" else "kr")]

    def _dfen(self, end):
        rows = ("".join(end.men.get(f + rank, " ") for f in "abcdefgh") for rank in "87654321")
        board = re.sub(" +", lambda run: str(len(run[0])), "/".join(rows))
        white = self.white if end.won and self.has("winner to move") else not self.white
        rights = self.root.rights if self.has("rights are never lost") else end.rights
        targets = "" if self.has("targets are never written") else "".join(sorted(end.left))
        clock = end.clock
        if self.has("one tick a turn") and end.line:
            was_reset = end.captures or end.dice.count("P") < self.root.dice.count("P")
            clock = 0 if was_reset else self.root.clock + 1
        if self.has("the clock stands still"):
            clock = self.root.clock
        number = self.number + (not self.white and not self.has("the move number stands still"))
        return f"{board} {'w' if white else 'b'} {rights or '-'} {targets or '-'} {clock} {number}"
