"""A bitboard that behaves like a set of squares."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, Self, SupportsIndex

from dicechess._core import bits, geometry
from dicechess._core.geometry import ALL, Bitboard, Square
from dicechess.classic import _attributes, _lines

BIT = geometry.BIT

IntoSquareSet = SupportsIndex | Iterable[Square]


class SquareSet:
    """A mutable set of squares, made from a bitboard or from squares. ``int()`` is its mask."""

    def __init__(self, squares: IntoSquareSet = 0) -> None:
        self.mask = mask_of(squares)

    @classmethod
    def from_square(cls, square: Square) -> Self:
        return cls([square])

    @classmethod
    def ray(cls, a: Square, b: Square) -> Self:
        """The whole rank, file or diagonal through two squares."""
        return cls(_lines.LINES[64 * _attributes.checked_square(a) + _attributes.checked_square(b)])

    @classmethod
    def between(cls, a: Square, b: Square) -> Self:
        pair = 64 * _attributes.checked_square(a) + _attributes.checked_square(b)
        return cls(_lines.BETWEEN[pair])

    def copy(self) -> SquareSet:
        return of(self.mask)

    def mirror(self) -> SquareSet:
        return of(bits.flip(self.mask))

    def tolist(self) -> list[bool]:
        """Sixty-four truth values, from a1 to h8."""
        return [self.mask & BIT[square] != 0 for square in range(64)]

    def add(self, square: Square) -> None:
        self.mask |= BIT[_attributes.checked_square(square)]

    def discard(self, square: Square) -> None:
        self.mask &= ~BIT[_attributes.checked_square(square)]

    def remove(self, square: Square) -> None:
        if square not in self:
            raise KeyError(square)
        self.discard(square)

    def pop(self) -> Square:
        """Remove and return the lowest square."""
        if not self.mask:
            raise KeyError("the set is empty")
        square = bits.lsb(self.mask)
        self.mask ^= BIT[square]
        return square

    def clear(self) -> None:
        self.mask = 0

    def isdisjoint(self, other: IntoSquareSet) -> bool:
        return self.mask & mask_of(other) == 0

    def issubset(self, other: IntoSquareSet) -> bool:
        return self.mask & ~mask_of(other) == 0

    def issuperset(self, other: IntoSquareSet) -> bool:
        return mask_of(other) & ~self.mask == 0

    def union(self, other: IntoSquareSet) -> SquareSet:
        return self | other

    def intersection(self, other: IntoSquareSet) -> SquareSet:
        return self & other

    def difference(self, other: IntoSquareSet) -> SquareSet:
        return self - other

    def symmetric_difference(self, other: IntoSquareSet) -> SquareSet:
        return self ^ other

    def update(self, *others: IntoSquareSet) -> None:
        for other in others:
            self.mask |= mask_of(other)

    def intersection_update(self, *others: IntoSquareSet) -> None:
        for other in others:
            self.mask &= mask_of(other)

    def difference_update(self, other: IntoSquareSet) -> None:
        self.mask &= ~mask_of(other)

    def symmetric_difference_update(self, other: IntoSquareSet) -> None:
        self.mask ^= mask_of(other)

    def __or__(self, other: IntoSquareSet) -> SquareSet:
        return of(self.mask | mask_of(other))

    def __and__(self, other: IntoSquareSet) -> SquareSet:
        return of(self.mask & mask_of(other))

    def __sub__(self, other: IntoSquareSet) -> SquareSet:
        return of(self.mask & ~mask_of(other))

    def __xor__(self, other: IntoSquareSet) -> SquareSet:
        return of(self.mask ^ mask_of(other))

    def __ior__(self, other: IntoSquareSet) -> Self:
        self.update(other)
        return self

    def __iand__(self, other: IntoSquareSet) -> Self:
        self.intersection_update(other)
        return self

    def __isub__(self, other: IntoSquareSet) -> Self:
        self.difference_update(other)
        return self

    def __ixor__(self, other: IntoSquareSet) -> Self:
        self.symmetric_difference_update(other)
        return self

    def __lshift__(self, shift: int) -> SquareSet:
        return SquareSet(int(self) << shift)

    def __rshift__(self, shift: int) -> SquareSet:
        return SquareSet(int(self) >> shift)

    def __invert__(self) -> SquareSet:
        return of(ALL & ~self.mask)

    def __contains__(self, square: Square) -> bool:
        return self.mask & BIT[_attributes.checked_square(square)] != 0

    def __iter__(self) -> Iterator[Square]:
        return iter(members(self.mask))

    def __reversed__(self) -> Iterator[Square]:
        return reversed(members(self.mask))

    def __len__(self) -> int:
        return bits.popcount(self.mask)

    def __int__(self) -> int:
        return self.mask

    def __index__(self) -> int:
        return self.mask

    def __eq__(self, other: Any) -> bool:
        try:
            return self.mask == mask_of(other)
        except (TypeError, IndexError):
            return NotImplemented

    def __ne__(self, other: object) -> bool:
        """Cython's own would pass over a subclass's ``__eq__``."""
        return object.__ne__(self, other)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.mask,)

    def __str__(self) -> str:
        marks = ["1" if member else "." for member in self.tolist()]
        return "\n".join([" ".join(marks[start : start + 8]) for start in range(56, -1, -8)])

    def __repr__(self) -> str:
        return f"SquareSet(0x{int(self):019_X})"


def mask_of(squares: Any) -> Bitboard:
    if isinstance(squares, SquareSet):
        return _own_mask(squares)
    if type(squares) is int or hasattr(squares, "__index__"):
        return _attributes.bitboard(squares)
    mask = 0
    for square in squares:
        mask |= BIT[_attributes.checked_square(square)]
    return mask


def _own_mask(squares: SquareSet) -> Bitboard:
    return squares.mask


def of(mask: Bitboard) -> SquareSet:
    """``SquareSet(mask)`` for a mask that needs no checking."""
    squares = SquareSet.__new__(SquareSet)
    squares.mask = mask
    return squares


def members(mask: Bitboard) -> list[Square]:
    if not bits.is_compiled():
        return geometry.squares_of(mask)  # which spares a call for each square
    squares = bits.empty_list(bits.popcount(mask))
    while mask:
        bits.append(squares, bits.lsb(mask))
        mask &= mask - 1
    return squares
