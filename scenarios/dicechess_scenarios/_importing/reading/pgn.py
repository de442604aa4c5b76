"""Studies in PGN: each chapter's position, with the dice from ``Dice: PB`` in a comment."""

import re
from collections.abc import Iterable, Iterator

from .item import Item

TAG = re.compile(r'\[([A-Z]\w*)\s+"((?:[^"\\]|\\.)*)"\s*\]')

_READ_TAGS = ("FEN", "Variant", "ChapterName", "Result", "Dice")  # others may name people
_COMMENT = re.compile(r"\{[^}]*\}|;.*")
_DIE = r"(?:[1-6pnbrqk]|pawn|knight|bishop|rook|queen|king)\b"
_DICE = re.compile(rf"\bDice:\s*([^\s.,;}}]+(?:[ ,]+{_DIE})*)", re.IGNORECASE)
_ENDS = ("*", "1-0", "0-1", "1/2-1/2")


def chapter_items(lines: Iterable[str]) -> Iterator[Item]:
    first, text = 1, ""
    tags: dict[str, str] = {}
    for number, line in enumerate(lines, 1):
        if not TAG.match(line.lstrip()):
            text += line
            continue
        found = {name: re.sub(r"\\(.)", r"\1", value) for name, value in TAG.findall(line)}
        if tags and (text.strip() or found.keys() & tags.keys()):
            yield _chapter(tags, text, first)
            first, tags = number, {}
        text = TAG.sub("", line)
        tags |= found
    yield _chapter(tags, text, first)


def _chapter(tags: dict[str, str], text: str, line: int) -> Item:
    """Moves are not read, so a chapter that has some is refused unless they are ignored."""
    fields = {"FEN": "startpos"} | {name: tags[name] for name in _READ_TAGS if name in tags}
    if fields.get("Result") == "*":
        del fields["Result"]
    if dice := _DICE.search(text):
        fields["dice"] = dice[1]
    moves = [word for word in _COMMENT.sub(" ", text).split() if word not in _ENDS]
    return Item.on_line(fields | {"movetext": " ".join(moves)}, line)
