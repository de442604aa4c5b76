"""Cuts a long list into pages that stay small."""

from collections.abc import Iterator, Sequence

_BYTES_PER_PAGE = 100_000  # leaves room for the theme's own markup under a limit of 150 KB


def paginate(
    fragments: Sequence[str], limit: int, max_bytes: int = _BYTES_PER_PAGE
) -> Iterator[range]:
    """The indexes on each page. There is always a first page, even with nothing on it."""
    start = size = 0
    for index, fragment in enumerate(fragments):
        weight = len(fragment.encode())
        if index > start and (index - start == limit or size + weight > max_bytes):
            yield range(start, index)
            start, size = index, 0
        size += weight
    yield range(start, len(fragments))


def nearby_pages(number: int, total: int) -> list[int | None]:
    """The few page numbers that a pager shows, with None for a gap."""
    shown = sorted({1, total, *range(max(1, number - 2), min(total, number + 2) + 1)})
    pages: list[int | None] = []
    for previous, page in zip([0, *shown], shown, strict=False):
        pages += [page] if page == previous + 1 else [None, page]
    return pages
