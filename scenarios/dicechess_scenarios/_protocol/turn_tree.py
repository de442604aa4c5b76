"""Turns as a prefix tree: ``{"e2e4": {"g1f3": {}, "b1c3": {}}}`` holds two turns."""

from collections.abc import Iterator

from dicechess import DiceChessError

from .limits import MAX_TURN_LENGTH
from .messages import excerpt

_SHAPE = 'write a tree as {"e2e4": {"g1f3": {}}}'


def turns_of_tree(tree: object, path: tuple[str, ...] = ()) -> Iterator[list[str]]:
    """The moves on the way to each leaf, as written. An empty tree, which is a pass, has none."""
    if not isinstance(tree, dict):
        place = f"after {excerpt(' '.join(path))}" if path else "at its root"
        raise DiceChessError(f"the tree has {excerpt(tree)} {place}, not an object", _SHAPE)
    if len(path) > MAX_TURN_LENGTH:
        raise DiceChessError(f"the tree is deeper than {MAX_TURN_LENGTH} moves", _SHAPE)
    if path and not tree:
        yield list(path)
    for move, rest in tree.items():
        yield from turns_of_tree(rest, (*path, move))
