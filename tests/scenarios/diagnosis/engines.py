"""Engines to diagnose, and a few scenarios to do it with."""

from benchmarks.adapter import client_for
from dicechess_scenarios._checking import ReachedPositions, check_against
from dicechess_scenarios._diagnosis import diagnose
from dicechess_scenarios._model import UnsupportedError
from tests.scenarios.faults.bundled import bundled, faulty_engine

METHODS = {"moves": ["moves"], "turns": ["turns", "count_turns", "allows"], "apply": ["apply"]}


def about(*tags, folder="movegen"):
    scenarios = bundled(folder)
    return [s for s in scenarios if set(tags) & set(s.tags) and s.position.count_turns() < 400]


def diagnosed(engine, scenarios, running=True):
    results = [check_against(engine, s) for s in scenarios]
    return diagnose(results, client_for(engine) if running else None)


def names(diagnosis):
    return {fault.name for fault in diagnosis.faults}


def _refuse(*_):
    raise UnsupportedError("not this one")


def by_op(**faults):
    """An engine that answers the ops that are named, each with its own faults."""

    class Answers:
        def __init__(self, scenario):
            for op, methods in METHODS.items():
                plain = faulty_engine(*faults[op])(scenario) if op in faults else None
                for method in methods:
                    setattr(self, method, getattr(plain, method, _refuse))
            if "results" in faults:
                plain = faulty_engine(*faults["results"])(scenario)
                self.positions = lambda: frozenset(plain.results().values())
                self.reached = lambda: ReachedPositions(self.positions())

    return Answers
