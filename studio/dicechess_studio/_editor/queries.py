"""The operations that change nothing."""

import random
import re
from collections import Counter

from dicechess import STARTING_DFEN, DiceChessError, Position, normalize_turn
from dicechess.algebraic import read_moves
from dicechess_scenarios import Scenario
from dicechess_scenarios._suites import is_derived
from dicechess_scenarios._variants import DEFAULT_VARIANT, VARIANTS, Variant

from . import comparison, setups
from .advice import advise
from .ask import ask
from .drafts import stored
from .mirroring import mirrored_draft
from .nearest_scenarios import duplicates, nearest
from .pasted import read_question
from .replays import act_out, result_json, view_of_setup
from .requests import Json, RefusalError, field, texts
from .scenario_view import view_for_review
from .store import Operation, Store

_CHESS960_STARTS = 960


def _library(store: Store, body: Json) -> Json:
    suites = store.storage.suites()
    scenarios = [(key, scenario) for key in suites for scenario in suites[key].scenarios]
    return {
        "suites": [{"key": key, "title": suite.title} for key, suite in suites.items()],
        "scenarios": [
            {"suite": key, "id": s.id, "title": s.title, "reviewState": s.review_state}
            | ({"derivedFrom": s.digest} if is_derived(s.id) else {})
            for key, s in scenarios
        ],
        "games": {
            name: _game(game, [s for _, s in scenarios]) for name, game in store.games.items()
        },
        "houseRules": (rules := store.storage.house_rules()) and rules.name,
        "problems": store.storage.problems(),
        "copiesTo": store.storage.copies_to(),
        "start": setups.setup_of(Position.from_dfen(STARTING_DFEN), DEFAULT_VARIANT),
    }


def _game(game: Variant, scenarios: list[Scenario]) -> Json:
    tags = Counter(tag for s in scenarios if s.variant == game.name for tag in s.tags)
    return {
        "title": game.title,
        "hasDice": game.has_dice,
        "dice": max(map(len, game.rolls), default=0),
        "isStandard": game.plays_as_our_engine,
        "expectations": game.expectations,
        "tags": list(dict.fromkeys([*game.rules, *(tag for tag, _ in tags.most_common(20))])),
    }


def _version(store: Store, body: Json) -> Json:
    storage = store.storage
    return {"version": store.cache.version(storage.suites(), storage.problems(), storage.outline())}


def _queue(store: Store, body: Json) -> Json:
    return store.queue.listing(store.storage.suites(), store.storage.outline(), store.games)


def _scenario(store: Store, body: Json) -> Json:
    return stored(*_find_scenario(store, body))


def _scenario_view(store: Store, body: Json) -> Json:
    key, scenario = _find_scenario(store, body)
    return view_for_review(key, scenario, store.cache.as_reviewed(scenario))


def _failing(store: Store, body: Json) -> Json:
    """Whether the engine fails each of these stored scenarios. One that is gone does not fail."""
    suites = store.storage.suites()
    entries = (field({"scenario": e}, "scenario", dict) for e in field(body, "scenarios", list))
    named = ((field(e, "suite", str), field(e, "id", str)) for e in entries)
    found = (suites[key].by_id.get(name) if key in suites else None for key, name in named)
    return {"fails": [scenario is not None and store.cache.fails(scenario) for scenario in found]}


def _find_scenario(store: Store, body: Json) -> tuple[str, Scenario]:
    return store.find(field(body, "suite", str), field(body, "id", str))


def _read_dfen(store: Store, body: Json) -> Json:
    return setups.read_text(field(body, "dfen", str), setups.variant_in(body), texts(body, "void"))


def _read_question(store: Store, body: Json) -> Json:
    return read_question(field(body, "dfen", str), setups.variant_in(body))


def _read_moves(store: Store, body: Json) -> Json:
    """Typed moves in UCI. With `inTurn`, each move follows the one before.

    Neither this nor `_name_turns` asks the game, whose answer would show what is legal.
    """
    setup, text = field(body, "setup", dict), " ".join(texts(body, "moves"))
    return {"moves": read_moves(setups.read_setup(setup), text, field(body, "inTurn", bool, False))}


def _name_turns(store: Store, body: Json) -> Json:
    position = setups.read_setup(field(body, "setup", dict))
    return {"names": {turn: position.san(turn) for turn in texts(body, "turns")}}


def _chess960_start(store: Store, body: Json) -> Json:
    """Return the start position with the `number` that the user typed, or a random one."""
    typed = str(
        random.randrange(_CHESS960_STARTS) if body.get("number") is None else body["number"]
    )
    if not re.fullmatch("[0-9]{1,3}", typed.strip()) or (number := int(typed)) >= _CHESS960_STARTS:
        raise RefusalError(f"a start position has a number from 0 to {_CHESS960_STARTS - 1}", 422)
    return {"number": number, "setup": setups.setup_of(Position.chess960_start(number), "dice960")}


def _position(store: Store, body: Json) -> Json:
    """Describe a setup. An invalid one is normal while editing, so it is not an error."""
    setup = field(body, "setup", dict)
    variant = setups.variant_in(setup)
    try:
        position = setups.read_setup(setup)
    except DiceChessError as error:
        return {"problem": error.cause}
    return {
        "dfen": position.dfen(),
        "written": setups.written_dfen(position, setup),
        "choices": setups.choices(position, variant),
        "unfinished": setups.unfinished(position, variant),
        "lacksOnlyDice": VARIANTS[variant].has_dice and not position.dice,
        "duplicates": duplicates(store.storage, variant, position.dfen()),
    }


def _act_out(store: Store, body: Json) -> Json:
    return act_out(view_of_setup(store.games, field(body, "setup", dict)), field(body, "turn", str))


def _result(store: Store, body: Json) -> Json:
    view = view_of_setup(store.games, field(body, "setup", dict))
    turn, dfen = normalize_turn(field(body, "turn", str)), field(body, "dfen", str)
    return result_json(view, view.resulting_position(turn, dfen))


def _compare(store: Store, body: Json) -> Json:
    return comparison.compare(store.games, field(body, "draft", dict))


def _correct(store: Store, body: Json) -> Json:
    only = field(body, "only", dict, {})
    difference = (field(only, "field", str), field(only, "subject", str)) if only else None
    return {"answer": comparison.corrected(store.games, field(body, "draft", dict), difference)}


def _advise(store: Store, body: Json) -> Json:
    view = view_of_setup(store.games, field(body, "setup", dict))
    if not view.game.plays_as_our_engine:
        raise RefusalError(f"the bots do not play {view.game.title}", 422)
    return advise(view.position)


def _mirror(store: Store, body: Json) -> Json:
    """Return the colour mirror as a draft, for the user to check before saving it."""
    return {"draft": mirrored_draft(_find_scenario(store, body)[1])}


QUERIES: dict[str, Operation] = {
    "library": _library,
    "version": _version,
    "queue": _queue,
    "scenario": _scenario,
    "scenario-view": _scenario_view,
    "failing": _failing,
    "mirror": _mirror,
    "chess960-start": _chess960_start,
    "result": _result,
    "read-dfen": _read_dfen,
    "read-question": _read_question,
    "read-moves": _read_moves,
    "name-turns": _name_turns,
    "position": _position,
    "act-out": _act_out,
    "compare": _compare,
    "correct": _correct,
    "advise": _advise,
    "ask": lambda store, body: ask(store.games, body),
    "nearest": lambda store, body: nearest(store.storage, body),
}
