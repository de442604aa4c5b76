"""Builds a random position piece by piece, with White to move."""

from random import Random

from dicechess import Position, square_name

from ..._faults import EMPTY, STEPS, placement

_APPROACHES = {"P": ((-1, 0), (1, 0)), **STEPS}


class PositionBuilder:
    """Each feature adds pieces to it. The first piece put on a square stays there."""

    def __init__(self, random: Random, chess960: bool = False) -> None:
        self.random = random
        self.chess960 = chess960
        # The home files of the king, and of the rook that each right belongs to.
        long, king, short = sorted(random.sample(range(8), 3)) if chess960 else (0, 4, 7)
        self.king_file, self.rook_files = king, {"K": short, "Q": long}
        self.pieces: dict[int, str] = {}
        self.rights: set[str] = set()
        self.targets: set[int] = set()
        self.wanted_dice: list[str] = []  # dice that let the features come into play
        self.required_dice = ""  # dice that a feature needs together

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def put(self, letters: str, file: int, rank: int) -> bool:
        """Place one of these pieces at random, if it is valid there. Files and ranks are 0 to 7."""
        letter, square = self.random.choice(letters), 8 * rank + file
        if (
            not (0 <= file < 8 and 0 <= rank < 8)
            or square in self.pieces
            or (letter in "Pp" and rank in (0, 7))
            or (letter in "Kk" and letter in self.pieces.values())
        ):
            return False
        self.pieces[square] = letter
        return True

    def put_near(self, letters: str, file: int, rank: int, distance: int = 1) -> bool:
        shift = self.random.randint
        return self.put(
            letters, file + shift(-distance, distance), rank + shift(-distance, distance)
        )

    def put_aimed_at(self, letters: str, file: int, rank: int) -> str:
        """Place a piece one move from the square on an open board, and return its die."""
        letter = self.random.choice(letters)
        kind, distance = letter.upper(), self.random.choice((1, 1, 2, 2, 3, 5, 7))
        across, up = self.random.choice(_APPROACHES[kind])
        if kind not in "BRQ":
            distance = 1
        if kind == "P":
            up = -1 if letter == "P" else 1
        self.put(letter, file + across * distance, rank + up * distance)
        return kind

    def any_file(self) -> int:
        """A random file or rank. Edges are more likely, since many bugs are at the edges."""
        return self.random.choice((0, 0, 1, 2, 3, 4, 5, 6, 7, 7))

    def dfen(self, dice: str, clock: int, *, for_black: bool) -> str:
        flip, case = (56, str.swapcase) if for_black else (0, str)
        board = "".join(case(self.pieces.get(square ^ flip, EMPTY)) for square in range(64))
        rights = "".join(right for right in "KQkq" if case(right) in self.rights)
        targets = "".join(sorted(square_name(target ^ flip) for target in self.targets))
        roll = case("".join(sorted(dice, key="PNBRQK".index)))
        side = "b" if for_black else "w"
        if self.chess960:
            files = {right: "ABCDEFGH"[file] for right, file in self.rook_files.items()}
            files |= {right.lower(): file.lower() for right, file in files.items()}
            homes = board[self.king_file] == "K", board[56 + self.king_file] == "k"
            rights = "".join(files[right] for right in rights if homes[right.islower()])
        dfen = f"{placement(board)} {side} {rights or '-'} {targets or '-'} {clock} 60 {roll}"
        return Position.from_dfen(dfen, chess960=True).dfen() if self.chess960 else dfen
