"""Escapes user text for a page, an anchor or a file name."""

import hashlib
import html
import re
import string
import unicodedata

from markupsafe import Markup

from dicechess_scenarios._base import literal as escape_controls

# HTML escaping is not enough inside Markdown, where `{: onclick=x}` becomes an attribute.
_PUNCTUATION = {ord(mark): f"&#{ord(mark)};" for mark in string.punctuation}
_HTML_SYNTAX = re.compile(r"[<>]|&(?! )")
_PLAIN_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,79}")


def printable(words: str, limit: int = 300) -> str:
    """One line of at most `limit` characters, with control characters escaped."""
    return _shortened(escape_controls(" ".join(words.split())), limit)


def _shortened(words: str, limit: int) -> str:
    return words if len(words) <= limit else words[: limit - 1] + "…"


def literal(words: object, limit: int = 300) -> Markup:
    """Escape text so that neither Markdown nor HTML interprets it."""
    return Markup(printable(str(words), limit).translate(_PUNCTUATION))


def paragraphs(words: str, limit: int) -> Markup:
    """Like `literal`, but a blank line still separates paragraphs."""
    text = "\n".join(printable(part, limit) for part in re.split(r"\n\s*\n", words.strip()))
    return Markup(_shortened(text, limit).translate(_PUNCTUATION).replace("\n", "<br><br>"))


def page_title(words: str) -> Markup:
    """A YAML string for the front matter, which the theme inserts without escaping.

    It uses as few entities as possible, since Zensical's search shows most undecoded.
    """
    title = _HTML_SYNTAX.sub(lambda mark: html.escape(mark[0]), printable(words, 200))
    return Markup("'" + title.replace("'", "''") + "'")


def fingerprint(words: str) -> str:
    """A short stable name for any text."""
    return hashlib.sha256(words.encode("utf-8", "surrogatepass")).hexdigest()[:16]


def slug(name: str) -> str:
    """A name that is safe in a URL: itself when it is plain, and distinct for distinct names."""
    if _PLAIN_NAME.fullmatch(name):
        return name
    unaccented = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    words = "-".join(re.findall("[a-z0-9]+", unaccented.lower()))[:40]
    return f"{words}-{fingerprint(name)[:10]}".lstrip("-")
