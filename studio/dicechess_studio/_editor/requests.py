"""Reads the fields of a request, and refuses a bad one with a message."""

from collections.abc import Mapping
from typing import Any, TypeVar

Json = dict[str, Any]
_T = TypeVar("_T")
_KINDS = {
    bool: "true or false",
    str: "text",
    int: "a whole number",
    list: "a list",
    dict: "an object",
}


class RefusalError(Exception):
    """A request that cannot be met. The reply holds the message and any `details`."""

    def __init__(self, message: str, status: int = 400, **details: Any) -> None:
        super().__init__(message)
        self.status = status
        self.reply = {"error": message} | details


def field(body: Mapping[str, Any], name: str, kind: type[_T], default: _T | None = None) -> _T:
    value = default if body.get(name) is None else body[name]
    if type(value) is not kind:
        raise RefusalError(f"{name} must be {_KINDS[kind]}")
    return value


def texts(body: Mapping[str, Any], name: str) -> list[str]:
    """Read an optional list of strings."""
    values = field(body, name, list, [])
    if not all(isinstance(value, str) for value in values):
        raise RefusalError(f"{name} must be a list of text")
    return values


def objects(body: Mapping[str, Any], name: str) -> list[Json]:
    """Read an optional list of objects."""
    values = field(body, name, list, [])
    if not all(isinstance(value, dict) for value in values):
        raise RefusalError(f"{name} must be a list of objects")
    return values
