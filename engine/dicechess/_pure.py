"""With ``DICECHESS_PURE=1``, import the engine from its source even where it is compiled."""

import os
import sys
from importlib.machinery import SOURCE_SUFFIXES, FileFinder, SourceFileLoader

if os.environ.get("DICECHESS_PURE") == "1":
    for _folder, _, _ in os.walk(os.path.dirname(__file__)):
        sys.path_importer_cache[_folder] = FileFinder(_folder, (SourceFileLoader, SOURCE_SUFFIXES))
