"""Bit operations. This file is never compiled: bits.pxd gives its names C built-ins instead."""

from array import array
from operator import index
from typing import Any, SupportsIndex


def lsb(bitboard: int) -> int:
    """The lowest square of a bitboard that is not empty."""
    return (bitboard & -bitboard).bit_length() - 1


def msb(bitboard: int) -> int:
    """The highest square of a bitboard that is not empty."""
    return bitboard.bit_length() - 1


def flip(bitboard: int) -> int:
    """The same squares with the ranks reversed."""
    return int.from_bytes(bitboard.to_bytes(8, "little"), "big")


popcount = int.bit_count
# As ``BIT[square]``. Compiled, a loop that takes squares off a bitboard need not wait for memory.
bit = [1 << square for square in range(64)].__getitem__


def low_word(number: SupportsIndex) -> int:
    """The low 64 bits of any integer."""
    return index(number) & 0xFFFF_FFFF_FFFF_FFFF


def as_word(number: int) -> int:
    """An ``int`` that fits in a machine word. Anything else gives 0."""
    return number if type(number) is int and 0 <= number <= 0xFFFF_FFFF_FFFF_FFFF else 0


def to_bytes(words: list[int], count: int) -> bytes:
    """The first ``count`` 64-bit words, in the machine's byte order."""
    return array("Q", words[:count]).tobytes()


def words_of(chunk: bytes) -> memoryview:
    """The words that ``to_bytes`` wrote. Compiled, this is a pointer: keep the bytes alive."""
    return memoryview(chunk).cast("Q")


def to_text(letters: bytearray, count: int) -> str:
    """The first ``count`` letters, which are ASCII."""
    return letters[:count].decode()


def empty_list(room: int) -> list[Any]:
    """Compiled, the list takes so many items before it has to grow."""
    return []


# Compiled, these trust that they are given a list, and pop that it is not empty.
append = list.append
pop = list.pop


def append_from(items: list[Any], table: list[Any], place: int) -> None:
    """Compiled, this counts one reference to the item, and not three."""
    items.append(table[place])


set_field = object.__setattr__  # of a frozen dataclass


def check_signals() -> None:
    """Let Ctrl-C interrupt a compiled loop. The interpreter needs no reminder."""


def is_compiled() -> bool:
    """Whether the calling module is compiled."""
    return False
