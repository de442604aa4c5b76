"""What the editor's pages may ask for. Each operation takes a JSON object and returns one."""

from collections import Counter
from collections.abc import Callable

from dicechess import STARTING_DFEN, DiceChessError, Position, dfen_fields, normalize_move
from dicechess_scenarios import Scenario, SuiteError
from dicechess_scenarios._variants import DEFAULT_VARIANT, VARIANTS, Variant

from . import comparison, setups
from .acting import act_out
from .advice import advise
from .drafts import fields_of, stored, twin_of
from .requests import Json, RefusalError, field, texts
from .storage import Storage
from .store import Destination, Origin, Store

Operation = Callable[[Store, Json], Json]


class Editor:
    def __init__(self, storage: Storage) -> None:
        self._store = Store(storage)

    def dispatch(self, name: str, body: object) -> tuple[int, Json]:
        """The status, numbered as in HTTP, and the reply. A refusal's reply has an ``error``."""
        try:
            operation = QUESTIONS.get(name) or CHANGES.get(name)
            if operation is None:
                raise RefusalError(f"there is no operation {name}", 404)
            if not isinstance(body, dict):
                raise RefusalError("the request must be a JSON object")
            return 200, operation(self._store, body)
        except RefusalError as refusal:
            return refusal.status, refusal.reply
        except (DiceChessError, SuiteError) as error:
            return 422, {"error": str(error)}


def _library(store: Store, body: Json) -> Json:
    suites = store.storage.suites()
    scenarios = [(key, scenario) for key in suites for scenario in suites[key].scenarios]
    return {
        "suites": [{"key": key, "title": suite.title} for key, suite in suites.items()],
        "scenarios": [
            {"suite": key, "id": s.id, "title": s.title, "reviewState": s.review_state}
            for key, s in scenarios
        ],
        "games": {name: _game(game, [s for _, s in scenarios]) for name, game in VARIANTS.items()},
        "problems": store.storage.problems(),
        "copiesTo": store.storage.copies_to(),
        "start": setups.setup_of(Position.from_dfen(STARTING_DFEN), DEFAULT_VARIANT),
    }


def _game(game: Variant, scenarios: list[Scenario]) -> Json:
    tags = Counter(tag for s in scenarios if s.variant == game.name for tag in s.tags)
    return {
        "title": game.title,
        "expectations": game.expectations,
        "tags": list(dict.fromkeys([*game.rules, *(tag for tag, _ in tags.most_common(20))])),
    }


def _scenario(store: Store, body: Json) -> Json:
    return stored(*store.find(field(body, "suite", str), field(body, "id", str)))


def _read_dfen(store: Store, body: Json) -> Json:
    return setups.read_text(field(body, "dfen", str), setups.variant_in(body))


def _read_moves(store: Store, body: Json) -> Json:
    return {"moves": [normalize_move(move) for move in texts(body, "moves")]}


def _position(store: Store, body: Json) -> Json:
    """What a setup amounts to. Being no position yet is an ordinary state, not an error."""
    setup = field(body, "setup", dict)
    variant = setups.variant_in(setup)
    try:
        position = setups.read_setup(setup)
    except DiceChessError as error:
        return {"problem": error.cause}
    wanted = _without_clocks(position.dfen())
    duplicates = [
        {"suite": key, "id": scenario.id, "title": scenario.title}
        for key, suite in store.storage.suites().items()
        for scenario in suite.scenarios
        if scenario.variant == variant and _without_clocks(scenario.dfen) == wanted
    ]
    return {
        "dfen": position.dfen(),
        "choices": setups.choices(position, variant),
        "unfinished": setups.unfinished(position, variant),
        "duplicates": duplicates,
    }


def _without_clocks(dfen: str) -> tuple[str, ...]:
    return dfen_fields(dfen)._replace(clock="", number="")


def _act_out(store: Store, body: Json) -> Json:
    return act_out(setups.read_setup(field(body, "setup", dict)), field(body, "turn", str))


def _compare(store: Store, body: Json) -> Json:
    return comparison.compare(field(body, "draft", dict))


def _correct(store: Store, body: Json) -> Json:
    only = field(body, "only", dict, {})
    difference = (field(only, "field", str), field(only, "subject", str)) if only else None
    return {"answer": comparison.corrected(field(body, "draft", dict), difference)}


def _advise(store: Store, body: Json) -> Json:
    return advise(setups.read_setup(field(body, "setup", dict)))


def _save(store: Store, body: Json) -> Json:
    fields = fields_of(field(body, "draft", dict))
    if not comparison.has_answer(fields):
        raise RefusalError("mark the legal moves first, or say what else is expected", 422)
    destination = Destination(
        field(body, "suite", str, ""), field(body, "newSuite", str, "").strip()
    )
    if not (destination.suite or destination.new_title):
        raise RefusalError("choose a suite, or name a new one", 422)
    if body.get("origin") is None:
        return store.add(fields, destination)
    return store.update(_origin(body), fields, destination)


def _twin(store: Store, body: Json) -> Json:
    origin = _origin(body)
    key, scenario = store.find(origin.suite, origin.id)
    return store.add(fields_of(twin_of(scenario)), Destination(key))


def _delete(store: Store, body: Json) -> Json:
    return store.delete(_origin(body))


def _review(store: Store, body: Json) -> Json:
    review = {name: field(body, name, str, "").strip() for name in ("by", "verdict", "note")}
    if not review["by"]:
        raise RefusalError("a review needs the reviewer's name", 422)
    if review["verdict"] == "disputed" and not review["note"]:
        raise RefusalError("say in a note what is wrong", 422)
    return store.review(_origin(body), field(body, "digest", str), review)


def _origin(body: Json) -> Origin:
    origin = field(body, "origin", dict)
    return Origin(*(field(origin, name, str, "") for name in ("suite", "id", "revision")))


QUESTIONS: dict[str, Operation] = {
    "library": _library,
    "scenario": _scenario,
    "read-dfen": _read_dfen,
    "read-moves": _read_moves,
    "position": _position,
    "act-out": _act_out,
    "compare": _compare,
    "correct": _correct,
    "advise": _advise,
}
CHANGES: dict[str, Operation] = {"save": _save, "twin": _twin, "delete": _delete, "review": _review}
