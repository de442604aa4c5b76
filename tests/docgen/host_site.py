"""A newcomer's site: `mkdocs new`, three scenarios and a page of rules."""

import json
import os
import subprocess
import sys

from tests.docgen.suites import FREE_A_ROOK, lone_pawn, write_suite

SCENARIOS = (
    FREE_A_ROOK,
    lone_pawn("step"),
    lone_pawn("blocked", fen="4k3/8/8/8/p7/8/P7/4K3 w - - 0 1 P", expectedMoves=["a2a3"]),
)
RULES = """# Club rules
See [the guide](../docs/guide/pawns.md#pawns), [all](club.json) and [our settings](../mkdocs.yml).
## Moving

[A pawn steps once or twice.](scenario:step,blocked)
[Spend every die that you can.](scenario:free-a-rook)

```scenario
free-a-rook
```
"""
GUIDE = """---
title: Pawns
---
# Pawns

[A pawn *cannot* jump.](scenario:blocked) See [the rules](../catalog/rules.md#moving).

```scenario
step
```

````markdown
```scenario
only-an-example
```
````
"""
# Python treats a module that is None here as one that is not installed.
_WITHOUT_MKDOCS = (
    "import runpy, sys; sys.modules.update(dict.fromkeys(['mkdocs', 'material']));"
    "runpy.run_module(sys.argv.pop(1), run_name='__main__')"
)


def new_project(folder, **settings):
    write_suite(folder / "scenarios/club.json", *SCENARIOS)
    (folder / "scenarios/rules.md").write_text(RULES)
    (folder / "docs/guide").mkdir(parents=True)
    (folder / "docs/index.md").write_text("# Welcome\n\nRead about [pawns](guide/pawns.md).\n")
    (folder / "docs/guide/pawns.md").write_text(GUIDE)
    configure(folder, **settings)
    return folder


def configure(folder, **settings):
    defaults = {"site_name": "Club", "theme": {"name": "material", "font": False}}
    (folder / "mkdocs.yml").write_text(json.dumps(defaults | settings))


def run(folder, module, *arguments):
    """Run a module's command in the project. Only MkDocs itself finds MkDocs installed."""
    start = ["-m"] if module == "mkdocs" else ["-c", _WITHOUT_MKDOCS]
    return subprocess.run(
        [sys.executable, *start, module, *arguments],
        cwd=folder,
        env=os.environ | {"NO_MKDOCS_2_WARNING": "1", "NO_COLOR": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    )


def build_with(tool, folder, **settings):
    """Build a new project strictly, and return its site."""
    if tool == "mkdocs":
        new_project(folder, plugins=["search", "dicechess"], **settings)
    else:
        new_project(folder, markdown_extensions=["dicechess"], **settings)
        pages = run(folder, "dicechess_studio", "build", "--pages", "docs/catalog")
        assert pages.returncode == 0, pages.stdout
    built = run(folder, tool, "build", "--strict")
    assert built.returncode == 0, built.stdout
    return folder / "site"
