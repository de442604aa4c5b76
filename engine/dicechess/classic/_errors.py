"""The three ways in which a written move can be wrong."""


class InvalidMoveError(ValueError):
    """Text that is not a move in any position."""


class IllegalMoveError(ValueError):
    """A well-formed move that the rules forbid here."""


class AmbiguousMoveError(ValueError):
    """SAN that fits more than one legal move."""
