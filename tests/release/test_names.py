"""A program that imports and calls what the release made public still can."""

import dataclasses
import enum
import inspect
import sys
from importlib import import_module

import pytest

import dicechess
import dicechess_scenarios
from tests.release.support import CASTLING, DATA, lost, recorded, run

NAMES = recorded("names")
POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")
VARIADIC = ("VAR_POSITIONAL", "VAR_KEYWORD")
OPERATORS = {
    f"__{name}__"
    for names in (
        "add and bool call contains copy deepcopy enter exit getitem iand index int invert ior",
        "iter ixor ilshift irshift len lshift next or reversed rshift sub xor",
    )
    for name in names.split()
}


def literal(value):
    """Plain data as text, and None for anything that would name the module of its class."""
    if isinstance(value, enum.Enum):
        return literal(value.value)
    if isinstance(value, list | tuple):
        items = [literal(item) for item in value]
        return None if None in items else f"[{', '.join(items)}]"
    return repr(value) if isinstance(value, str | bytes | int | float | None) else None


def parameters_of(function, is_method=False):
    """Each as its name, kind and default. None if the callable does not say."""
    try:
        parameters = list(inspect.signature(function).parameters.values())
    except (TypeError, ValueError):
        return None
    if is_method and parameters and parameters[0].name == "self":
        del parameters[0]
    return [
        [p.name, p.kind.name, "required" if p.default is p.empty else literal(p.default)]
        for p in parameters
    ]


def members_of(cls):
    names = {*dir(cls), *getattr(cls, "__members__", ())}
    for base in cls.__mro__:
        names.update(inspect.get_annotations(base))
    if dataclasses.is_dataclass(cls):
        names.update(field.name for field in dataclasses.fields(cls))
    return {name for name in names if not name.startswith("_") or name in OPERATORS}


def constructor_of(cls):
    """None for a compiled class, which does not tell its parameters."""
    return None if issubclass(cls, enum.Enum) else parameters_of(cls) or None


def broken_calls(old, new):
    """The ways in which a call that fitted the old parameters may not fit the new ones."""
    if new is None:
        yield "has no signature"
        return
    by_name = {name: (place, kind, default) for place, (name, kind, default) in enumerate(new)}
    for place, (name, kind, default) in enumerate(old):
        if name not in by_name:
            yield f"lost {name}"
            continue
        new_place, new_kind, new_default = by_name.pop(name)
        if new_kind != kind or (kind in (*POSITIONAL, "VAR_POSITIONAL") and new_place != place):
            yield f"moved {name}"
        if default not in ("required", new_default):
            yield f"changed the default of {name}"
    for name, (_, kind, default) in by_name.items():
        if default == "required" and kind not in VARIADIC:
            yield f"requires {name}"


def breaches(old, value, is_member=False):
    if "value" in old and literal(value) != old["value"]:
        yield f"is no longer {old['value']}"
    if "parameters" in old:
        yield from broken_calls(old["parameters"], parameters_of(value, is_member))
    if "members" not in old:
        return
    for name in lost(old["bases"], (base.__name__ for base in value.__mro__)):
        yield f"is no longer a {name}"
    if "constructor" in old and (new := constructor_of(value)):
        yield from broken_calls(old["constructor"], new)
    present = members_of(value)
    for name, member in old["members"].items():
        if name not in present:
            yield f"lost {name}"
        else:
            found = breaches(member, getattr(value, name, None), is_member=True)
            yield from (f"{name} {breach}" for breach in found)


def check_module(name):
    module = import_module(name)
    assert lost(NAMES[name], module.__all__) == []
    assert [
        f"{public} {breach}"
        for public, old in NAMES[name].items()
        for breach in breaches(old, getattr(module, public))
    ] == []


@pytest.mark.parametrize("name", NAMES)
def test_a_module_keeps_its_public_names_and_their_signatures(name):
    check_module(name)


def test_so_does_the_pure_engine_whose_classes_all_tell_their_parameters():
    program = (
        "import os; os.environ['DICECHESS_PURE'] = '1'\n"
        "from tests.release.test_names import NAMES, check_module\n"
        "for name in NAMES: check_module(name)"
    )
    run(sys.executable, "-c", program, cwd=DATA.parents[2])


def instances():
    """Of the classes that may set attributes which the class itself does not show."""
    position = dicechess.Position.from_dfen(CASTLING)
    board = import_module("dicechess.classic").Board()
    yield from (position, board, board.legal_moves, board.pseudo_legal_moves)
    yield position.explain("e1e3")
    for fail, argument in [
        (dicechess.Position.from_dfen, "nonsense"),
        (dicechess.parse_dice, "nonsense"),
        (dicechess.normalize_move, "nonsense"),
        (position.play, "e1e3"),
        (dicechess_scenarios.scenario_from_dict, {}),
    ]:
        with pytest.raises((dicechess.DiceChessError, dicechess_scenarios.SuiteError)) as caught:
            fail(argument)
        yield caught.value


def test_instances_keep_their_attributes():
    for instance, old in zip(instances(), recorded("attributes"), strict=True):
        assert lost(old, dir(instance)) == [], type(instance)


@pytest.mark.parametrize(
    ("later", "expected"),
    [
        (lambda a, b=1, c=2, *rest, d=3: None, []),
        (lambda a: None, ["lost b"]),
        (lambda a, c=2, b=1: None, ["moved b"]),
        (lambda a, *, b=1: None, ["moved b"]),
        (lambda a, b=2: None, ["changed the default of b"]),
        (lambda a, b=1, *, c: None, ["requires c"]),
    ],
)
def test_only_an_optional_parameter_is_a_harmless_change(later, expected):
    old = parameters_of(lambda a, b=1: None)
    assert list(broken_calls(old, parameters_of(later))) == expected
