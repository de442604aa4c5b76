"""Typer's classes, with what all commands share: plainer help, and how bad input is refused."""

import re
from typing import Any

from typer.core import TyperArgument, TyperCommand, TyperGroup

from dicechess_scenarios._base import SuiteError

from ._common import complain


def _without_types(parameters: list[Any]) -> list[Any]:
    """Typer puts Python's type names beside every argument and flag."""
    for parameter in parameters:
        if isinstance(parameter, TyperArgument) or parameter.is_flag:
            vars(parameter)["display_type_rich"] = lambda ctx: None  # a metavar does not hide it
    return parameters


class Command(TyperCommand):
    def get_params(self, ctx: Any) -> list[Any]:
        return _without_types(super().get_params(ctx))

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """A negative depth or clock is bad input to explain, and not an unknown option."""
        if any(parameter.metavar in ("FEN", "DFEN") for parameter in self.params):
            args = [f" {word}" if re.fullmatch("-[0-9]+", word) else word for word in args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except SuiteError as error:
            for problem in error.problems:
                complain(problem)
            ctx.exit(2)


class Group(TyperGroup):
    def get_params(self, ctx: Any) -> list[Any]:
        return _without_types(super().get_params(ctx))

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Typer's own ``no_args_is_help`` adds an empty error box in version 0.16."""
        if not args:
            print(ctx.get_help())
            ctx.exit(2)
        return super().parse_args(ctx, args)
