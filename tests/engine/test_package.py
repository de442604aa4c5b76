import ast
import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import dicechess


def test_the_engine_imports_only_the_standard_library():
    imported = set()
    for source in Path(dicechess.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(source.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name.split(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module.split(".")[0])
    assert imported - sys.stdlib_module_names == {"dicechess"}


def test_the_pure_switch_loads_the_source_even_where_it_is_compiled():
    probe = "import dicechess as d; print(d.COMPILED, d._core.turns.__file__)"
    output = subprocess.check_output(
        [sys.executable, "-c", probe], env=os.environ | {"DICECHESS_PURE": "1"}, text=True
    )
    assert output.startswith("False ")
    assert output.endswith("turns.py\n")


def test_the_version_is_the_distributions():
    assert dicechess.__version__ == version("dicechess")
