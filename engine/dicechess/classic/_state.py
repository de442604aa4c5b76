"""One position: who attacks what in it, its Zobrist key, and the position after a move."""

from random import Random

from dicechess._core import attacks, bits, geometry
from dicechess._core.codes import BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK
from dicechess._core.geometry import A1, C1, D1, E1, F1, G1, H1, Bitboard, Square
from dicechess.classic import _lines

BIT = geometry.BIT
PAWN_ATTACKS = _lines.PAWN_ATTACKS
ROOK_RAYS = _lines.ROOK_RAYS
BISHOP_RAYS = _lines.BISHOP_RAYS
BETWEEN = _lines.BETWEEN
NO_SQUARE = -1
UNKNOWN = -1

_WHITE_CORNERS = BIT[A1] | BIT[H1]
_BLACK_CORNERS = bits.flip(_WHITE_CORNERS)

_random = Random(1851)
_PIECE_KEYS = [_random.getrandbits(64) for _ in range(896)]  # by 128 * kind + 64 * colour + square
_SQUARE_KEYS = [_random.getrandbits(64) for _ in range(64)]  # castling rooks, en passant squares
_WHITE_TO_MOVE = _random.getrandbits(64)


class State:
    """Boards share states, so a state is changed only between ``copy`` and its first use.

    Users can assign any bitboards, so nothing here may trust them to agree with each other.
    """

    def __init__(self) -> None:
        self.pawns = self.knights = self.bishops = self.rooks = self.queens = self.kings = 0
        self.promoted = 0
        self.ours = self.theirs = self.occupied = 0  # ours is the side to move
        self.turn = True
        self.rights = 0  # the squares of the rooks that may castle, as the user gave them
        self.target = NO_SQUARE  # behind a pawn that has just moved two squares
        self.clock = 0
        self.number = 1
        self.quiet = 0  # plies since a zeroing move. Unlike the clock, users cannot set it back
        self.placement_key, self.hashed = 0, False  # once worked out, moves keep it up to date
        self.forget()

    def forget(self) -> None:
        """Mark as unknown what is worked out on request."""
        self.surveyed = False
        self.move_count = UNKNOWN  # of the legal moves
        self._key = 0

    def copy(self) -> "State":
        state = State.__new__(State)
        state.pawns, state.knights, state.bishops = self.pawns, self.knights, self.bishops
        state.rooks, state.queens, state.kings = self.rooks, self.queens, self.kings
        state.promoted = self.promoted
        state.ours, state.theirs, state.occupied = self.ours, self.theirs, self.occupied
        state.turn, state.rights, state.target = self.turn, self.rights, self.target
        state.clock, state.number = self.clock, self.number
        state.quiet = self.quiet
        state.hashed, state.placement_key = self.hashed, self.placement_key
        state.forget()
        return state

    def with_pieces_of(self, other: "State") -> "State":
        state = other.copy()
        state.ours, state.theirs = other.side(self.turn), other.side(not self.turn)
        state.turn, state.rights, state.target = self.turn, self.rights, self.target
        state.clock, state.number = self.clock, self.number
        return state

    def mirrored(self) -> "State":
        """The same game for the other side, so the mover's pieces stay the mover's."""
        state = self.copy()
        state.pawns, state.knights = bits.flip(self.pawns), bits.flip(self.knights)
        state.bishops, state.rooks = bits.flip(self.bishops), bits.flip(self.rooks)
        state.queens, state.kings = bits.flip(self.queens), bits.flip(self.kings)
        state.ours, state.theirs = bits.flip(self.ours), bits.flip(self.theirs)
        state.promoted, state.occupied = bits.flip(self.promoted), bits.flip(self.occupied)
        state.turn, state.rights = not self.turn, bits.flip(self.rights)
        if self.target != NO_SQUARE:
            state.target = self.target ^ 56
        state.hashed = False
        return state

    def side(self, color: bool) -> Bitboard:
        """A colour is taken by its truth. Compiled, ``bool()`` would make a Python object."""
        return self.theirs if (not color) == self.turn else self.ours

    def of_kind(self, kind: int) -> Bitboard:
        if kind <= BISHOP:
            return self.pawns if kind == PAWN else self.knights if kind == KNIGHT else self.bishops
        return self.rooks if kind == ROOK else self.queens if kind == QUEEN else self.kings

    def kind_at(self, square: Square) -> int:
        """The kind of the piece on a square, or 0."""
        bit = BIT[square]
        if not self.occupied & bit:
            return 0
        if self.pawns & bit:
            return PAWN
        if self.knights & bit:
            return KNIGHT
        if self.bishops & bit:
            return BISHOP
        if self.rooks & bit:
            return ROOK
        return QUEEN if self.queens & bit else KING

    def attackers(self, color: bool, square: Square, occupied: Bitboard) -> Bitboard:
        """One side's pieces that attack a square, when the given squares block the view."""
        side = self.side(color)
        found = self._leapers(color, square)
        if straight := ROOK_RAYS[square] & (self.rooks | self.queens) & side:
            found |= attacks.rook(square, occupied) & straight
        if diagonal := BISHOP_RAYS[square] & (self.bishops | self.queens) & side:
            found |= attacks.bishop(square, occupied) & diagonal
        return found

    def _leapers(self, color: bool, square: Square) -> Bitboard:
        """The attackers that nothing can block."""
        return self.side(color) & (
            attacks.KNIGHT_ATTACKS[square] & self.knights
            | attacks.KING_ATTACKS[square] & self.kings
            | PAWN_ATTACKS[square if color else 64 + square] & self.pawns
        )

    def find_checks_and_pins(self) -> None:
        """Find the mover's king, the pieces that check it and those pinned to it, once."""
        if self.surveyed:
            return
        king, checkers, pinned = NO_SQUARE, 0, 0
        if self.kings & self.ours:
            king = bits.msb(self.kings & self.ours)
            checkers = self._leapers(not self.turn, king)
            straight = ROOK_RAYS[king] & (self.rooks | self.queens)
            diagonal = BISHOP_RAYS[king] & (self.bishops | self.queens)
            snipers = (straight | diagonal) & self.theirs
            while snipers:
                sniper = bits.lsb(snipers)
                shield = BETWEEN[64 * king + sniper] & self.occupied
                checkers |= 0 if shield else BIT[sniper]
                pinned |= 0 if shield & (shield - 1) else shield
                snipers &= snipers - 1
        self.king, self.checkers, self.pinned = king, checkers, pinned
        self.surveyed = True

    def in_check(self) -> bool:
        self.find_checks_and_pins()
        return self.checkers != 0

    def castling_rooks(self) -> Bitboard:
        """The castling rights whose rook and only king are at home."""
        if not self.rights:
            return 0
        rooks = 0
        if self.kings & self.side(True) == BIT[E1]:
            rooks |= self.side(True) & _WHITE_CORNERS
        if self.kings & self.side(False) == BIT[E1 + 56]:
            rooks |= self.side(False) & _BLACK_CORNERS
        return self.rights & self.rooks & rooks

    def castling_corner(self, origin: Square, destination: Square) -> Square:
        """The rook's square if a move is written as castling, ``e1g1`` or ``e1h1``."""
        if not self.kings & BIT[origin] or origin & 7 != E1 or origin >> 3 != destination >> 3:
            return NO_SQUARE
        rank = origin & 56
        if rank != 0 and rank != 56:
            return NO_SQUARE
        if destination - rank >= G1:
            return rank + H1
        return rank + A1 if destination - rank == C1 or destination - rank == A1 else NO_SQUARE

    def en_passant_capturers(self, legal: bool) -> Bitboard:
        """The pawns that can capture en passant. There must be a pawn to take."""
        if self.target >> 3 != (5 if self.turn else 2) or self.occupied & BIT[self.target]:
            return 0
        victim = BIT[self.target ^ 8]
        if not victim & self.pawns & self.theirs:
            return 0
        capturers = PAWN_ATTACKS[self.target if self.turn else 64 + self.target]
        capturers &= self.pawns & self.ours
        if not legal or not capturers:
            return capturers
        # Two pawns leave one rank at once, which no pin describes: look from the king afresh.
        self.find_checks_and_pins()
        rest = capturers if self.king != NO_SQUARE else 0
        while rest:
            capturer = BIT[bits.lsb(rest)]
            occupied = self.occupied & ~(capturer | victim) | BIT[self.target]
            if self.attackers(not self.turn, self.king, occupied) & ~victim:
                capturers ^= capturer
            rest ^= capturer
        return capturers

    def key(self) -> int:
        """The Zobrist hash. An en passant square counts only when the capture is legal."""
        if not self._key:
            self._key = self._hash()
        return self._key

    def _hash(self) -> int:
        if not self.hashed:
            self._hash_placement()
        key = self.placement_key ^ _WHITE_TO_MOVE if self.turn else self.placement_key
        marked = self.castling_rooks()
        if self.target != NO_SQUARE and self.en_passant_capturers(True):
            marked |= BIT[self.target]
        while marked:
            key ^= _SQUARE_KEYS[bits.lsb(marked)]
            marked &= marked - 1
        return key

    def _hash_placement(self) -> None:
        key, rest = 0, self.occupied
        while rest:
            square = bits.lsb(rest)
            white = 64 if self.side(True) & BIT[square] else 0
            key ^= _PIECE_KEYS[128 * self.kind_at(square) + white + square]
            rest &= rest - 1
        self.placement_key, self.hashed = key, True  # the flag last: threads may share a state

    def lift(self, square: Square) -> int:
        """Empty a square, and return the kind of the piece that stood there."""
        kind = self.kind_at(square)
        if kind:
            self._toggle(square, kind, self.ours & BIT[square] != 0)
            self.promoted &= ~BIT[square]
        return kind

    def put(self, square: Square, kind: int, color: bool) -> None:
        self.lift(square)
        self._toggle(square, kind, color == self.turn)

    def _toggle(self, square: Square, kind: int, ours: bool) -> None:
        bit = BIT[square]
        if kind == PAWN:
            self.pawns ^= bit
        elif kind == KNIGHT:
            self.knights ^= bit
        elif kind == BISHOP:
            self.bishops ^= bit
        elif kind == ROOK:
            self.rooks ^= bit
        elif kind == QUEEN:
            self.queens ^= bit
        else:
            self.kings ^= bit
        if ours:
            self.ours ^= bit
        else:
            self.theirs ^= bit
        self.occupied ^= bit
        self.placement_key ^= _PIECE_KEYS[128 * kind + (64 if ours == self.turn else 0) + square]

    def after(self, code: int) -> "State":
        """The position after the null move, or a move whose origin is occupied."""
        state = self.copy()
        state.target = NO_SQUARE
        state.clock += 1
        state.quiet += 1
        state.rights = self.castling_rooks()
        if code:
            state._move(code & 63, code >> 6 & 63, code >> 12 & 7, self.target)
            state.rights = state.castling_rooks()
        state.ours, state.theirs = state.theirs, state.ours
        state.turn = not self.turn
        if state.turn:
            state.number += 1
        return state

    def _move(self, origin: Square, destination: Square, promotion: int, target: Square) -> None:
        corner = self.castling_corner(origin, destination)
        if corner != NO_SQUARE:
            self._castle(origin, corner)
            return
        if (BIT[origin] ^ BIT[destination]) & (self.pawns | self.theirs):
            self.clock = self.quiet = 0
        self.rights &= ~(BIT[origin] | BIT[destination])
        promoted = promotion != 0 or self.promoted & BIT[origin] != 0
        kind = self.lift(origin)
        if kind == KING:
            self.rights &= _BLACK_CORNERS if self.turn else _WHITE_CORNERS
        elif kind == PAWN:
            stride = destination - origin
            if (stride == 16 and origin >> 3 == 1) or (stride == -16 and origin >> 3 == 6):
                self.target = origin + (8 if stride > 0 else -8)
            elif destination == target and abs(stride) in (7, 9) and not self.kind_at(target):
                self.lift((target + (56 if self.turn else 8)) & 63)
        self.put(destination, promotion or kind, self.turn)
        if promoted:
            self.promoted |= BIT[destination]

    def _castle(self, origin: Square, corner: Square) -> None:
        rank, kingside = origin & 56, corner > origin
        self.lift(origin)
        self.lift(corner)
        self.put(rank + (G1 if kingside else C1), KING, self.turn)
        self.put(rank + (F1 if kingside else D1), ROOK, self.turn)
