"""The bundled scenarios, and engines with faults to run them against."""

import shlex
from functools import cache

from dicechess_scenarios import bundled_dir, load_suites
from dicechess_scenarios._faults import DIFFERENCES, plain_answers
from dicechess_scenarios._model import UnsupportedError
from dicechess_scenarios._variants import variant_of
from tests.studio.command_line import PROCESS


@cache
def bundled(folder="movegen"):
    return [s for suite in load_suites([bundled_dir() / folder]).suites for s in suite.scenarios]


def plain(*faults, variant="dice"):
    """From a DFEN to the answers of an engine with these faults."""
    return lambda dfen: plain_answers(dfen, variant, faults)


def faulty_engine(*faults):
    """The same, to check Dice Chess scenarios against."""
    assert set(faults) <= set(DIFFERENCES)

    def engine(scenario):
        if not variant_of(scenario).has_known_faults:
            raise UnsupportedError("the plain rules are those of Dice Chess alone")
        return plain_answers(scenario.fen_as_written, scenario.variant, faults)

    return engine


def faulty_command(*faults):
    return shlex.join([*PROCESS, "engine", *(f"--fault={name}" for name in faults)])
