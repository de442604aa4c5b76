"""``dicechess init``: start a project for a team's own game."""

from pathlib import Path
from typing import Annotated

import typer

from .._common import HouseRulesOption
from .._output import show


def command(
    folder: Annotated[
        Path,
        typer.Argument(
            metavar="DIR", help="Where to start it.", readable=False, show_default=False
        ),
    ],
    house_rules: HouseRulesOption = None,
) -> None:
    """Start a project: house rules, the scenarios that hold for them, a rulebook and a site.

    It overwrites nothing. Exits with 0 if all is well, 2 if nothing was written.

    Examples:
      dicechess init club
      dicechess init club --house-rules club.json
    """
    from dicechess_scenarios._base import counted
    from dicechess_scenarios._project import new_project, write_project

    project = new_project(folder, house_rules)
    write_project(project)
    lines = [f"{counted(project.scenarios, 'bundled scenario')} copied"]
    if project.scenarios_left_out:
        lines[0] += f", and {project.scenarios_left_out} left out that do not hold for your game"
    if project.drafts:
        lines += [
            f"{counted(project.drafts, 'draft')} to vet in scenarios/differences.json",
            f"scenarios/rules.md lacks {project.statements_left_out} of our statements: "
            "read it, and add your own",
        ]
    show([(f"Started a project in {folder}", "heading")])
    for line in lines:
        show([(f"  {line}", "plain")])
    show([("Run there: dicechess check, pytest, dicechess studio or mkdocs build", "plain")])
