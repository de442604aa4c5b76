"""The options that `best` and `arena` share."""

from typing import Annotated

import typer

BOT_HELP = "random, greedy or expectimax."

SecondsOption = Annotated[
    float | None,
    typer.Option(metavar="S", help="Time per expectimax turn. Default without --nodes: 0.05."),
]
NodesOption = Annotated[
    int | None,
    typer.Option(metavar="N", help="Nodes per expectimax turn. Unlike time, this is reproducible."),
]
