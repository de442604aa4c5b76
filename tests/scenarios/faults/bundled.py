"""The bundled scenarios, and engines with faults to run them against."""

import shlex
import sys
from functools import cache

from dicechess_scenarios import bundled_dir, load_suites
from dicechess_scenarios._faults.plain import PlainAnswers, Switches


@cache
def bundled():
    suites = load_suites([bundled_dir()]).suites
    return [s for suite in suites for s in suite.scenarios if s.variant == "dice"]


def plain(*faults):
    """From a DFEN to the answers of an engine with these faults."""
    return lambda dfen: PlainAnswers(dfen, Switches(faults))


def faulty_command(*faults):
    return shlex.join([sys.executable, "-m", "dicechess_scenarios._faults", *faults])
