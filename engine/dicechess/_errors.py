"""The errors that the engine raises. Each has a cause and, where one is likely, a fix."""


class DiceChessError(ValueError):
    """Input that the engine cannot accept."""

    def __init__(self, cause: str, hint: str | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.hint = hint

    def __str__(self) -> str:
        return f"{self.cause} ({self.hint})" if self.hint else self.cause


class DfenError(DiceChessError):
    """A position that cannot be read. ``field`` names the part of the DFEN at fault."""

    def __init__(self, cause: str, hint: str | None = None, field: str = "DFEN") -> None:
        super().__init__(cause, hint)
        self.field = field

    def __str__(self) -> str:
        return f"{self.field}: {super().__str__()}"


class DiceError(DiceChessError):
    """Something other than one to three dice."""


class InvalidMoveError(DiceChessError):
    """Text that is not a move in any position."""


def quoted(value: object) -> str:
    """Users' input, made safe for a message: escaped, and cut when it is long."""
    if isinstance(value, int) and abs(value) > 10**40:
        return "a huge number"
    text = repr(value)
    return text if len(text) <= 42 else f"{text[:39]}..."
