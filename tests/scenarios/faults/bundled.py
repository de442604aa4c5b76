"""The bundled scenarios, and engines with faults to run them against."""

import shlex
import sys
from functools import cache

from dicechess_scenarios import bundled_dir, load_suites
from dicechess_scenarios._faults import FAULTS, PlainAnswers, Switches
from dicechess_scenarios._model import UnsupportedError
from dicechess_scenarios._variants import variant_of


@cache
def bundled():
    suites = load_suites([bundled_dir()]).suites
    return [s for suite in suites for s in suite.scenarios if s.variant == "dice"]


def plain(*faults):
    """From a DFEN to the answers of an engine with these faults."""
    return lambda dfen: PlainAnswers(dfen, Switches(faults))


def faulty_engine(*faults):
    """The same, to check Dice Chess scenarios against."""
    about = plain(*(FAULTS[name].name for name in faults))

    def engine(scenario):
        if not variant_of(scenario).has_known_faults:
            raise UnsupportedError("the plain rules are those of Dice Chess alone")
        return about(scenario.fen_as_written)

    return engine


def faulty_command(*faults):
    return shlex.join([sys.executable, "-m", "dicechess_scenarios._faults", *faults])
