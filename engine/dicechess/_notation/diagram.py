"""A board drawn in ASCII."""

from collections.abc import Callable

from dicechess._core.geometry import Square


def draw(mark: Callable[[Square], str]) -> list[str]:
    """Nine lines of equal length: the ranks from the eighth down, then the file letters."""
    ranks = [
        f"{rank + 1}  " + " ".join(mark(8 * rank + file) for file in range(8))
        for rank in range(7, -1, -1)
    ]
    return [*ranks, "   a b c d e f g h"]
