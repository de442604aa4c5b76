"""A classical move generator with bugs to switch on. It shares no code with `dicechess`.

``python buggy_chess.py BUG,BUG`` speaks UCI, and ``python buggy_chess.py BUG DEPTH FEN [MOVES]``
is a perft script. ``none`` is no bug, ``slow`` counts only 5,000 nodes a second, and ``slow-start``
takes a tenth of a second to start. It is a 0x88 board with make and unmake, as many first engines
are.
"""

import sys
import time

MOVE_BUGS = (
    "castles-out-of-check",
    "castles-through-check",
    "black-castles-long-through-check",
    "white-castles-short-through-check",
    "castles-through-pawn-attack",
    "castles-past-enemy-king",
    "castles-long-over-b-file-piece",
    "attacked-b-file-stops-castling",
    "attacked-rook-stops-castling",
    "either-right-allows-both-wings",
    "en-passant-ignores-opened-rank",
    "en-passant-ignores-opened-diagonal",
    "no-en-passant-in-check",
    "no-en-passant-on-h-file",
    "one-en-passant-capturer",
    "no-knight-promotion-by-capture",
    "black-promotes-only-to-queen",
    "promotion-ignores-pins",
    "double-step-jumps",
    "double-step-cannot-block",
    "pawn-captures-around-the-edge",
    "pinned-pawn-never-moves",
    "king-hides-behind-itself",
    "kings-may-touch",
    "double-check-seen-as-one",
    "queen-promotion-listed-twice",
    "no-moves-at-clock-100",
)
MAKE_BUGS = (
    "captured-rook-keeps-right",
    "promoting-capture-keeps-right",
    "king-capture-keeps-right",
    "rook-move-keeps-right",
    "king-move-keeps-rights",
    "rook-move-costs-both-rights",
    "any-h-file-rook-costs-right",
    "target-outlives-its-move",
    "target-outlives-castling",
    "no-target-on-a-file",
    "en-passant-leaves-the-pawn",
    "long-castling-leaves-the-rook",
    "promotion-always-places-a-queen",
)
UNMAKE_BUGS = (
    "unmake-forgets-rights",
    "unmake-forgets-target",
    "unmake-keeps-promoted-piece",
    "unmake-loses-en-passant-victim",
    "unmake-leaves-castled-rook",
    "hash-ignores-target",
)
BUGS = (*MOVE_BUGS, *MAKE_BUGS, *UNMAKE_BUGS)

SQUARES = [16 * rank + file for rank in range(8) for file in range(8)]
STRAIGHT, DIAGONAL = (1, -1, 16, -16), (15, 17, -15, -17)
STEPS = {
    "n": (14, 18, 31, 33, -14, -18, -31, -33),
    "b": DIAGONAL,
    "r": STRAIGHT,
    "q": STRAIGHT + DIAGONAL,
    "k": STRAIGHT + DIAGONAL,
}
CORNERS = {0: "Q", 7: "K", 112: "q", 119: "k"}


def square(name):
    return 16 * (int(name[1]) - 1) + "abcdefgh".index(name[0])


def uci(move):
    return "".join(f"{'abcdefgh'[s & 7]}{s // 16 + 1}" for s in move[:2]) + move[2]


class Game:
    def __init__(self, fen, bugs, moves=()):
        rows, side, self.rights, target, clock = [*fen.split(), 0][:5]
        self.clock = int(clock)
        self.bugs, self.white, self.table = bugs, side == "w", {}
        self.target = None if target == "-" else square(target)
        self.board = [""] * 128
        for rank, row in enumerate(reversed(rows.split("/"))):
            letters = "".join(" " * int(c) if c.isdigit() else c for c in row)
            self.board[16 * rank : 16 * rank + 8] = map(str.strip, letters)
        for move in moves:
            self.make((square(move[:2]), square(move[2:4]), move[4:]))

    def attackers(self, target, white, kinds="pnbrqk"):
        board, found = self.board, 0
        case = str.upper if white else str.lower
        for step in (-15, -17) if white else (15, 17):
            found += (
                "p" in kinds and not (target + step) & 0x88 and board[target + step] == case("p")
            )
        for kind in "nbrk":
            for step in STEPS[kind] if kind in kinds else ():
                at = target + step
                while kind in "br" and not at & 0x88 and not board[at]:
                    at += step
                if not at & 0x88 and board[at]:
                    found += board[at] in case(kind + "q" * (kind in "br"))
        return found

    def checks(self, white, kinds="pnbrqk"):
        king = "K" if white else "k"
        return self.attackers(self.board.index(king), not white, kinds) if king in self.board else 0

    def is_enemy(self, at):
        return self.board[at] and self.board[at].isupper() != self.white

    def candidates(self):
        for origin in SQUARES:
            if not (kind := self.board[origin].lower()) or self.is_enemy(origin):
                continue
            if kind == "p":
                yield from self.pawn_moves(origin)
            for step in STEPS.get(kind, ()):
                at = origin + step
                while not at & 0x88 and (not self.board[at] or self.is_enemy(at)):
                    yield origin, at, ""
                    if self.board[at] or kind in "nk":
                        break
                    at += step
        yield from self.castlings()

    def pawn_moves(self, origin):
        bugs, board, ahead = self.bugs, self.board, 16 if self.white else -16
        if (origin + ahead) & 0x88:
            return
        ends = [] if board[origin + ahead] else [origin + ahead]
        at_home = origin // 16 == (1 if self.white else 6)
        is_free = (
            at_home and not board[origin + 2 * ahead] and (ends or "double-step-jumps" in bugs)
        )
        if is_free and not ("double-step-cannot-block" in bugs and self.checks(self.white)):
            ends.append(origin + 2 * ahead)
        for at in (origin + ahead - 1, origin + ahead + 1):
            if "pawn-captures-around-the-edge" in bugs and origin & 7 == 7 and at & 8:
                at += 8
            if not at & 0x88 and (self.is_enemy(at) or self.takes_en_passant(origin, at)):
                ends.append(at)
        for at in ends:
            yield from ((origin, at, piece) for piece in self.promotions(at))

    def takes_en_passant(self, origin, at):
        bugs = self.bugs
        return at == self.target and not (
            ("no-en-passant-in-check" in bugs and self.checks(self.white))
            or ("no-en-passant-on-h-file" in bugs and at & 7 == 7)
            or (
                "one-en-passant-capturer" in bugs
                and origin & 7 > at & 7
                and self.board[origin - 2] == self.board[origin]
            )
        )

    def promotions(self, at):
        if at // 16 not in (0, 7):
            return [""]
        if "no-knight-promotion-by-capture" in self.bugs and self.board[at]:
            return "qrb"
        if "black-promotes-only-to-queen" in self.bugs and not self.white:
            return "q"
        return "qrbnq" if "queen-promotion-listed-twice" in self.bugs else "qrbn"

    def castlings(self):
        bugs, home = self.bugs, 4 if self.white else 116
        own = "KQ" if self.white else "kq"
        for right, way, corner in ((own[0], 1, home + 3), (own[1], -1, home - 4)):
            either = "either-right-allows-both-wings" in bugs and set(own) & set(self.rights)
            has_rook = self.board[corner] == ("R" if self.white else "r")
            # These trust the right, as many engines do.
            has_rook |= bool(bugs & {"promoting-capture-keeps-right", "king-capture-keeps-right"})
            between = list(range(home + way, corner, way))
            empty = between[:2] if "castles-long-over-b-file-piece" in bugs else between
            is_ready = (right in self.rights or either) and has_rook and self.board[home] == own[0]
            if is_ready and not any(self.board[at] for at in empty):
                safe = [] if "castles-out-of-check" in bugs else [home]
                careless = {
                    "castles-through-check": own,
                    "black-castles-long-through-check": "q",
                    "white-castles-short-through-check": "K",
                }
                safe += [home + way] * (not any(right in careless.get(bug, "") for bug in bugs))
                safe += between[2:] * ("attacked-b-file-stops-castling" in bugs)
                safe += [corner] * ("attacked-rook-stops-castling" in bugs)
                kinds = "nbrq" + "p" * ("castles-through-pawn-attack" not in bugs)
                kinds += "k" * ("castles-past-enemy-king" not in bugs)
                if not any(self.attackers(at, not self.white, kinds) for at in safe):
                    yield home, home + 2 * way, ""

    def is_legal(self, move):
        bugs, white, (origin, to, promotion) = self.bugs, self.white, move
        kind, kinds = self.board[origin].lower(), "pnbrqk"
        if kind == "p" and to == self.target:
            kinds = kinds.replace("r", "" if "en-passant-ignores-opened-rank" in bugs else "r")
            kinds = kinds.replace("b", "" if "en-passant-ignores-opened-diagonal" in bugs else "b")
        castles = kind == "k" and abs(to - origin) == 2
        if "kings-may-touch" in bugs or (castles and "castles-past-enemy-king" in bugs):
            kinds = kinds.replace("k", "")
        if "promotion-ignores-pins" in bugs and promotion and not self.checks(white):
            return True
        allowed = "double-check-seen-as-one" in bugs and kind != "k" and self.checks(white) == 2
        kept = self.board
        self.board = board = kept[:]
        board[origin] = ""
        is_pinned = "pinned-pawn-never-moves" in bugs and kind == "p" and self.checks(white, "br")
        board[to] = kept[origin]
        if kind == "p" and to == self.target:
            board[to ^ 16] = ""
        if kind == "k" and "king-hides-behind-itself" in bugs:
            board[origin] = "P" if white else "p"
        is_safe = self.checks(white, kinds) <= allowed
        self.board = kept
        return is_safe and not is_pinned

    def make(self, move):
        """Returns the changed squares with what stood there, the rights, target and clock."""
        bugs, board, (origin, to, promotion) = self.bugs, self.board, move
        piece, changes = board[origin], {origin: "", to: board[origin]}
        if promotion:
            promotion = "q" if "promotion-always-places-a-queen" in bugs else promotion
            changes[to] = promotion.upper() if self.white else promotion
        if piece in "Pp" and to == self.target and "en-passant-leaves-the-pawn" not in bugs:
            changes[to ^ 16] = ""
        castles = piece in "Kk" and abs(to - origin) == 2
        if castles and not (to < origin and "long-castling-leaves-the-rook" in bugs):
            corner = origin + 3 if to > origin else origin - 4
            changes |= {corner: "", (origin + to) // 2: board[corner]}
        undo = {at: board[at] for at in changes}, self.rights, self.target, self.clock
        self.clock = 0 if piece in "Pp" or board[to] else self.clock + 1
        lost = self.lost_rights(move)
        self.rights = "".join(right for right in self.rights if right not in lost)
        for at, letter in changes.items():
            board[at] = letter
        is_double = piece in "Pp" and abs(to - origin) == 32
        if is_double and not ("no-target-on-a-file" in bugs and to & 7 == 0):
            self.target = (origin + to) // 2
        elif castles and "target-outlives-castling" in bugs:
            pass
        elif piece in "Pp" or "target-outlives-its-move" not in bugs:
            self.target = None
        self.white = not self.white
        return undo

    def lost_rights(self, move):
        bugs, (origin, to, promotion) = self.bugs, move
        kind, own = self.board[origin].lower(), "KQ" if self.white else "kq"
        lost = "" if "rook-move-keeps-right" in bugs else CORNERS.get(origin, "")
        if lost and "rook-move-costs-both-rights" in bugs:
            lost += own
        if kind == "r" and origin & 7 == 7 and "any-h-file-rook-costs-right" in bugs:
            lost += own[0]
        if kind == "k" and "king-move-keeps-rights" not in bugs:
            lost += own
        overlooked = promotion and "promoting-capture-keeps-right" in bugs
        overlooked = overlooked or (kind == "k" and "king-capture-keeps-right" in bugs)
        if self.board[to] and not (overlooked or "captured-rook-keeps-right" in bugs):
            lost += CORNERS.get(to, "")
        return lost

    def unmake(self, move, undo):
        bugs, (origin, to, promotion) = self.bugs, move
        squares, rights, target, self.clock = undo
        if promotion and "unmake-keeps-promoted-piece" in bugs:
            squares[origin] = self.board[to]
        forgets = {3: "unmake-loses-en-passant-victim", 4: "unmake-leaves-castled-rook"}
        if forgets.get(len(squares)) in bugs:
            squares = {origin: squares[origin], to: squares[to]}
        for at, letter in squares.items():
            self.board[at] = letter
        self.rights = self.rights if "unmake-forgets-rights" in bugs else rights
        self.target = None if "unmake-forgets-target" in bugs else target
        self.white = not self.white

    def divide(self, depth):
        if self.clock >= 100 and "no-moves-at-clock-100" in self.bugs:
            return
        for move in list(filter(self.is_legal, list(self.candidates()))):
            if depth == 1:
                yield move, 1
                continue
            undo = self.make(move)
            count = self.perft(depth - 1)
            self.unmake(move, undo)
            yield move, count

    def perft(self, depth):
        if "hash-ignores-target" not in self.bugs:
            return sum(count for _, count in self.divide(depth))
        key = tuple(self.board), self.rights, self.white, depth
        if key not in self.table:
            self.table[key] = sum(count for _, count in self.divide(depth))
        return self.table[key]


def print_divide(game, depth, separator, label):
    counts = list(game.divide(int(depth)))
    if "slow" in game.bugs:
        time.sleep(sum(count for _, count in counts) / 5_000)
    lines = [f"{uci(move)}{separator}{count}" for move, count in counts]
    print(*lines, "", f"{label}{sum(count for _, count in counts)}", sep="\n", flush=True)


def speak_uci(bugs):
    for line in sys.stdin:
        match line.split():
            case ["uci"]:
                print("uciok", flush=True)
            case ["isready"]:
                print("readyok", flush=True)
            case ["position", "fen", *words]:
                game = Game(" ".join(words[:6]), bugs, words[7:])
            case ["go", "perft", depth]:
                print_divide(game, depth, ": ", "Nodes searched: ")


def main(names, depth=None, fen=None, moves=""):
    bugs = set(names.split(",")) - {"none"}
    assert bugs <= {*BUGS, "slow", "slow-start"}, bugs
    if "slow-start" in bugs:
        time.sleep(0.1)
    if depth:
        print_divide(Game(fen, bugs, moves.split()), depth, " ", "")
    else:
        speak_uci(bugs)


if __name__ == "__main__":
    main(*sys.argv[1:])
