"""The position in the address of a lichess editor or analysis board."""

import re
from typing import NamedTuple

from dicechess._errors import DfenError, quoted

_ADDRESS = re.compile(r"https?://|(www\.)?lichess\.org\b|[\w.]+\.\w+/(editor|analysis)\b", re.I)
_BOARDS = ("editor", "analysis")
_GAMES = ("standard", "fromposition", "chess960")
_OTHER_GAMES = (
    "antichess", "atomic", "crazyhouse", "horde", "kingofthehill", "racingkings", "threecheck",
)  # fmt: skip


class BoardLink(NamedTuple):
    """The text of an address's position, with any words after the address, such as dice."""

    text: str
    chess960: bool


def read_link(text: str) -> BoardLink | None:
    """None if the text is not an address. Raises ``DfenError`` for one that holds no position."""
    if not _ADDRESS.match(text):
        return None
    from urllib.parse import parse_qsl, unquote, urlsplit  # here, because it is slow to import

    address, after = _split_off_address(text)
    try:
        parts = urlsplit(address if "://" in address else f"//{address}")
    except ValueError:
        raise DfenError(f"{quoted(address)} is not a valid address") from None
    query = dict(parse_qsl(parts.query))
    page, _, path = unquote(parts.path.replace("+", " ")).strip("/").partition("/")
    first, _, rest = path.partition("/")
    game = query.get("variant", "standard")
    if first.lower() in _GAMES + _OTHER_GAMES:
        game, path = first, rest
    if game.lower() not in _GAMES:
        raise DfenError(f"the address is of another game, {quoted(game)}")
    fen = query.get("fen") or (path if page in _BOARDS and first != "pgn" else "")
    if not fen:
        hint = "copy the FEN from below the board, or the address of the board editor"
        raise DfenError("the address holds no position", hint)
    return BoardLink(f"{fen} {after}", game.lower() == "chess960")


def _split_off_address(text: str) -> tuple[str, str]:
    """An address may have been pasted with its spaces, so it runs to its last ?, & or #."""
    words = text.split()
    last = max((at for at, word in enumerate(words) if set(word) & set("?&#")), default=0)
    return " ".join(words[: last + 1]), " ".join(words[last + 1 :])
