"""Bit operations. This file is never compiled: bits.pxd gives its names C built-ins instead."""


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


def check_signals() -> None:
    """Let Ctrl-C interrupt a compiled loop. The interpreter needs no reminder."""


def is_compiled() -> bool:
    """Whether the calling module is compiled."""
    return False
