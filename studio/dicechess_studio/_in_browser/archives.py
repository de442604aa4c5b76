"""The zip files in which a browser gets Python's source and a site's suites."""

import io
import json
import zipfile
from collections.abc import Iterator, Mapping


def archive(files: Mapping[str, bytes]) -> bytes:
    """The same files give the same bytes, so browsers keep their copy after a new build."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as zipped:
        for name in sorted(files):
            zipped.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def text_archive(texts: Mapping[str, str]) -> bytes:
    """The members are numbered, because a zip file cannot hold every name that a disk can."""
    members = enumerate([json.dumps(list(texts)), *texts.values()])
    return archive({str(n): text.encode(errors="backslashreplace") for n, text in members})


class ArchivedTexts(Mapping[str, str]):
    """Reads a `text_archive`. A text is unpacked only when it is wanted."""

    def __init__(self, content: bytes) -> None:
        self._zip = zipfile.ZipFile(io.BytesIO(content))
        self._members = {key: str(n) for n, key in enumerate(json.loads(self._zip.read("0")), 1)}

    def __getitem__(self, key: str) -> str:
        return self._zip.read(self._members[key]).decode()

    def __iter__(self) -> Iterator[str]:
        return iter(self._members)

    def __len__(self) -> int:
        return len(self._members)
