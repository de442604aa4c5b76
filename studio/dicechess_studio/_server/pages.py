"""The studio's own pages, which the server serves and a static site holds."""

from pathlib import Path

POLICY = "default-src 'self'; base-uri 'none'; object-src 'none'"
_STATIC = Path(__file__).parent.parent / "web"


def static_files() -> dict[str, Path]:
    """By their paths under ``studio/static/``."""
    files = filter(Path.is_file, _STATIC.rglob("*"))
    return {file.relative_to(_STATIC).as_posix(): file for file in files}
