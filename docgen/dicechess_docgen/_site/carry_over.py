"""Spares `mkdocs serve` from deleting and writing thousands of unchanged files at every save.

MkDocs empties the site before each build, but leaves hidden folders. So the catalog's folder is
hidden until that is over, and then put back with only the files that are still right.
"""

import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from mkdocs.structure.files import File

_HIDDEN = ".dicechess-catalog"


class UnchangedFile(File):
    def copy_file(self, dirty: bool = False) -> None:
        """It is there already."""


class CarryOver:
    def __init__(self) -> None:
        self.written: Mapping[str, bytes] = {}  # to be set when a build has succeeded
        self.is_dirty = False  # then pages that are not rebuilt still need the old files
        self._hidden: Mapping[str, bytes] = {}

    def hide(self, site: Path, path: str) -> None:
        written, self.written, self._hidden = self.written, {}, {}
        shutil.rmtree(site / _HIDDEN, ignore_errors=True)  # left by a build that failed
        with suppress(OSError):  # then every file is written again
            if written:
                (site / path).rename(site / _HIDDEN)
                self._hidden = written

    def restore(self, site: Path, path: str, wanted: Mapping[str, bytes]) -> set[str]:
        """The `wanted` files that are now in the site's folder `path`."""
        hidden, self._hidden = self._hidden, {}
        unchanged: set[str] = set()
        if not hidden:
            return unchanged
        for folder, _, names in os.walk(site / _HIDDEN):
            prefix = "".join(f"{part}/" for part in Path(folder).relative_to(site / _HIDDEN).parts)
            for name in names:
                file, on_disk = prefix + name, os.path.join(folder, name)
                is_same = file in wanted and wanted[file] == hidden.get(file)
                # Another size means that another plugin has changed it, and would do so again.
                if is_same and os.path.getsize(on_disk) == len(wanted[file]):
                    unchanged.add(file)
                elif not self.is_dirty:
                    os.unlink(on_disk)
        with suppress(OSError):
            (site / path).parent.mkdir(parents=True, exist_ok=True)
            (site / _HIDDEN).rename(site / path)
            return unchanged
        return set()
