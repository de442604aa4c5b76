"""How often the diagnosis names the faults that an engine has, and how often others.

Run it as ``python -m benchmarks.diagnosis [--engines N] [--seed N] [KIND...]``. Each engine is
checked against the bundled Dice Chess scenarios and then diagnosed, as by ``dicechess check``.

known     one to six known faults
moves     the same, in an engine that answers only "moves"
results   the same, in one that answers only "results"
one-op    as known, with one of the faults in one op only
held-out  four to six faults, of which one or two are taken off the list for the diagnosis
outsider  four to six quirks of an independent engine, of which one or two have no name

Precision is the share of the named faults that the engine has. Recall is the share that is named
of the listed faults that change the engine's answer to some scenario. Two faults count as one if
putting one in the other's place changes no such answer.
"""

import argparse
import statistics
import time
from collections import Counter
from random import Random
from unittest.mock import patch

from benchmarks.adapter import client_for
from benchmarks.outsider import NAMED, UNNAMED, Outsider
from dicechess_scenarios import bundled_dir, load_suites
from dicechess_scenarios._checking import ReachedPositions, check_against
from dicechess_scenarios._diagnosis import diagnose
from dicechess_scenarios._faults import (
    DIFFERENCES,
    FAULTS,
    POSITIONS,
    Predictor,
    Question,
    expectations,
)
from dicechess_scenarios._model import UnsupportedError
from dicechess_scenarios._variants import variant_of

KINDS = ("known", "moves", "results", "one-op", "held-out", "outsider")
OPS = ("moves", "turns", "apply")
_OP_OF = {"expectedMoves": "moves", "expectedResults": "apply", POSITIONS: "results"}
_predictor = Predictor()


class Subject:
    """An engine under test: for each op that it answers, the faults or quirks that it has there."""

    def __init__(self, flaws, is_outsider=False):
        self.flaws = flaws
        self._is_outsider = is_outsider
        self._outsiders = {}

    def __call__(self, scenario):
        return _Answers(self, scenario)

    def answer(self, question):
        flaws = self.flaws.get(_OP_OF.get(question.field, "turns"))
        if flaws is None or (self._is_outsider and question.variant != "dice"):
            raise UnsupportedError("not answered")
        if not self._is_outsider:
            return _predictor.predict(question, flaws, max_steps=10**6).answer
        if question.dfen not in self._outsiders:
            self._outsiders[question.dfen] = Outsider(question.dfen, flaws)
        return question.put_to(self._outsiders[question.dfen])

    def with_swapped(self, old, new=()):
        flaws = {op: own - {old} | {*new} if old in own else own for op, own in self.flaws.items()}
        return Subject(flaws, self._is_outsider)

    def differs_from(self, other, scenarios):
        return any(self.answer(q) != other.answer(q) for q in self._questions(scenarios))

    def _questions(self, scenarios):
        for scenario in scenarios:
            if self._is_outsider and scenario.variant != "dice":
                continue
            for question, _ in expectations(scenario):
                if "results" in self.flaws:
                    if scenario.position.count_turns() <= 200:
                        yield question._replace(field=POSITIONS, turn="")
                elif _OP_OF.get(question.field, "turns") in self.flaws:
                    yield question


class _Answers:
    def __init__(self, subject, scenario):
        def ask(field, turn=""):
            return subject.answer(Question(scenario.fen_as_written, field, turn, scenario.variant))

        self.moves = lambda: ask("expectedMoves")
        self.turns = lambda: ask("expectedTurns")
        self.count_turns = lambda: ask("expectedTurnCount")
        self.allows = lambda turn: ask("legalTurns", turn)
        self.apply = lambda turn: ask("expectedResults", turn)
        if "results" in subject.flaws and scenario.dice and scenario.position.count_turns() < 5000:
            self.positions = lambda: ask(POSITIONS)
            self.reached = lambda: ReachedPositions(self.positions())


def draw(kind, random):
    """An engine, and those of its flaws that the diagnosis does not know."""
    ops = (kind,) if kind in ("moves", "results") else OPS
    if kind == "outsider":
        unknown = random.sample(UNNAMED, random.randint(1, 2))
        flaws = [*unknown, *random.sample(sorted(NAMED), random.randint(4, 6) - len(unknown))]
        ops = random.choice((OPS, OPS, ("moves",), ("results",)))
        return Subject(dict.fromkeys(ops, frozenset(flaws)), is_outsider=True), unknown
    names = [
        name for name, fault in FAULTS.items() if kind != "moves" or fault.shows_in_first_moves
    ]
    flaws = random.sample(names, random.randint(4 if kind == "held-out" else 1, 6))
    by_op = dict.fromkeys(ops, frozenset(flaws))
    if kind == "one-op":
        by_op = dict.fromkeys(ops, frozenset(flaws[1:])) | {random.choice(ops): frozenset(flaws)}
    return Subject(by_op), flaws[: random.randint(1, 2)] if kind == "held-out" else []


def trial(kind, name, scenarios):
    subject, unknown = draw(kind, Random(name))
    results = [check_against(subject, scenario) for scenario in scenarios]
    spent = _Clock()
    listed = {name: fault for name, fault in DIFFERENCES.items() if name not in unknown}
    with patch.dict(DIFFERENCES, listed, clear=True):
        diagnosis = diagnose(results, client_for(spent.leaving_out(subject)))
    seconds = spent.seconds()
    named = {fault.name for fault in diagnosis.faults} if diagnosis else set()
    flaws = sorted(frozenset().union(*subject.flaws.values()).difference(unknown))
    true = {flaw: NAMED.get(flaw, [flaw]) for flaw in flaws}
    false = named.difference(*true.values())
    counts, missed = Counter(named=len(named)), []
    plain = subject
    if kind == "outsider":
        plain = Subject(dict.fromkeys(subject.flaws, frozenset().union(*true.values())))
    for flaw, names in true.items():
        swaps = {} if named & {*names} else {t: plain.with_swapped(names[0], [t]) for t in false}
        twins = [t for t in sorted(swaps) if not plain.differs_from(swaps[t], scenarios)]
        false -= set(twins[:1])
        if twins or named & {*names}:
            counts["found"] += 1
        elif subject.differs_from(subject.with_swapped(flaw), scenarios):
            missed.append(flaw)
        else:
            counts["hidden"] += 1
    counts.update(false=len(false), missed=len(missed))
    if diagnosis:
        counts.update(failures=diagnosis.failures, left=len(diagnosis.unexplained_ids))
    if false or missed:
        print(f"  {name}: {'/'.join(subject.flaws)} with {flaws} and unknown {unknown}")
        print(f"    false {sorted(false)}, missed {missed}, {seconds:.0f} s", flush=True)
    return counts, seconds


class _Clock:
    """CPU time, without that which the engine under test takes."""

    def __init__(self):
        self._began = time.process_time()

    def leaving_out(self, subject):
        def answer(question):
            began = time.process_time()
            try:
                return Subject.answer(subject, question)
            finally:
                self._began += time.process_time() - began

        subject.answer = answer
        return subject

    def seconds(self):
        return time.process_time() - self._began


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("kinds", nargs="*", metavar="KIND", default=KINDS)
    parser.add_argument("--engines", type=int, default=30, help="of each kind")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if strange := set(options.kinds) - set(KINDS):
        parser.error(f"no such kind: {min(strange)}")
    suites = load_suites([bundled_dir()]).suites
    scenarios = [s for suite in suites for s in suite.scenarios if variant_of(s).has_known_faults]
    for kind in options.kinds:
        seeds = (f"{kind} {options.seed} {n}" for n in range(options.engines))
        counts, seconds = zip(*(trial(kind, seed, scenarios) for seed in seeds), strict=True)
        total = sum(counts, Counter())
        print(
            f"{kind}: precision {_share(total['named'] - total['false'], total['named'])}, "
            f"recall {_share(total['found'], total['found'] + total['missed'])}, "
            f"{total['hidden']} hidden, "
            f"failures explained {_share(total['failures'] - total['left'], total['failures'])}, "
            f"CPU median {statistics.median(seconds):.1f} s, worst {max(seconds):.1f} s",
            flush=True,
        )


def _share(part, whole):
    return f"{part / max(whole, 1):.1%} ({part:,} of {whole:,})"


if __name__ == "__main__":
    main()
