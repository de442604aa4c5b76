"""Puts an `Engine` in this process behind the engine client, for hunts and follow-up questions."""

import json
import math

from dicechess_scenarios import Scenario
from dicechess_scenarios._faults import POSITIONS, Question
from dicechess_scenarios._model import UnsupportedError
from dicechess_scenarios._protocol import EngineClient
from dicechess_scenarios._protocol.messages import Reply, kind_of
from dicechess_scenarios._variants import VARIANTS


def client_for(engine, patience=math.inf):
    return EngineClient(_Transport(engine), patience)


class _Transport:
    def __init__(self, engine):
        self._engine = engine

    def send(self, question):
        try:
            body = self._answer(question)
        except UnsupportedError:
            body = {"unsupported": True}
        return Reply(body, json.dumps(question))

    def _answer(self, question):
        dfen, (variant, op) = question["dfen"], kind_of(question)
        position = VARIANTS[variant].position(dfen)
        scenario = Scenario(
            id="",
            title="",
            variant=variant,
            dfen=position.dfen(),
            fen_as_written=dfen,
            position=position,
            dice=position.dice,
        )
        answers = self._engine(scenario)
        if op == "moves":
            return {op: list(answers.moves())}
        if op == "turns":
            return {op: [turn.split() for turn in answers.turns()]}
        if op == "results":
            if not (hasattr(answers, "positions") or hasattr(answers, "results")):
                return {"unsupported": True}
            return {op: sorted(Question(dfen, POSITIONS).put_to(answers))}
        after = answers.apply(" ".join(question["turn"]))
        return {"dfen": after} if after else {"error": "illegal"}
