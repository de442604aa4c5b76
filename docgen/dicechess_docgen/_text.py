"""Users' words, made safe for a page, an anchor or a file name."""

import hashlib
import re
import string
import unicodedata

from markupsafe import Markup

# HTML escaping is not enough inside Markdown, where `{: onclick=x}` becomes an attribute.
_PUNCTUATION = {ord(mark): f"&#{ord(mark)};" for mark in string.punctuation}
_CONTROL_PICTURES = {code: 0x2400 + code for code in range(0x20)} | {0x7F: 0x2421}
_UNPRINTABLE = re.compile("[\x80-\x9f\ud800-\udfff\ufffe\uffff]")
_PLAIN_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,79}")


def printable(words: str, limit: int = 300) -> str:
    """One line of at most `limit` characters, with control characters shown as symbols."""
    line = " ".join(words.split())
    if len(line) > limit:
        line = line[: limit - 1] + "…"
    return _UNPRINTABLE.sub("\ufffd", line.translate(_CONTROL_PICTURES))


def literal(words: object, limit: int = 300) -> Markup:
    """Text that reads the same after Markdown, YAML front matter and HTML have seen it."""
    return Markup(printable(str(words), limit).translate(_PUNCTUATION))


def fingerprint(words: str) -> str:
    """A short stable name for any text."""
    return hashlib.sha256(words.encode("utf-8", "surrogatepass")).hexdigest()[:16]


def slug(name: str) -> str:
    """A name fit for a URL: itself when it is plain, and distinct for distinct names."""
    if _PLAIN_NAME.fullmatch(name):
        return name
    unaccented = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    words = "-".join(re.findall("[a-z0-9]+", unaccented.lower()))[:40]
    return f"{words}-{fingerprint(name)[:10]}".lstrip("-")


def counted(number: int, noun: str, plural: str = "") -> str:
    """'1 move', '3,376 turns'."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
