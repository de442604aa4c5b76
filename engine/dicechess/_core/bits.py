"""Bit operations. This file is never compiled: bits.pxd gives its names C built-ins instead."""

from array import array
from typing import Any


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


append = list.append


def check_signals() -> None:
    """Let Ctrl-C interrupt a compiled loop. The interpreter needs no reminder."""


def is_compiled() -> bool:
    """Whether the calling module is compiled."""
    return False
