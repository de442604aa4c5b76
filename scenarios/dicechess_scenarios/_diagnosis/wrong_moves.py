"""Describes what a descent finds: a wrong move, a wrong result, or only a wrong count."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from dicechess import PIECE_NAMES, Position, parse_square

from .._checking import changed_fields, deciding_rule, result_difference
from .._faults import Question
from .._variants import Variant
from .counterexamples import Counterexample, Disagreement, example_of
from .observations import FIELDS, Observation
from .symptoms import ALLOWED, Symptom, refusal, symptoms_at

_ALLOWED_IN_CHESS = ALLOWED | {
    "pinned": "a pinned piece to leave its line",
    "into-check": "the king to move into check",
    "in-check": "a move that leaves the king in check",
    "double-check": "a move that answers only one of two checks",
}


def wrong_list(
    game: Variant, position: Position, op: str, right: Collection[str], given: Collection[str]
) -> Disagreement:
    """One error in a list of moves or turns that differs from the right one."""
    if game.has_dice:
        question = Question(position.dfen(), FIELDS[op], "", game.name)
        seen = Observation(question, op, frozenset(right), frozenset(given))
        symptom, mismatch = next(iter(symptoms_at(seen, seen.errors).items()))
        return Disagreement(symptom, example_of(seen, mismatch))
    return wrong_move(game, position, min({*given} - {*right} or {*right} - {*given}))


def wrong_move(game: Variant, position: Position, move: str) -> Disagreement:
    """A classical move that is legal and missing, or illegal and allowed."""
    why = game.explain_move(position, move)
    rule = deciding_rule(game, position, move, why)
    letter = position.piece_at(parse_square(move[:2])) or "P"
    its_move = f"{PIECE_NAMES['PNBRQK'.index(letter.upper()) + 1]}'s move"
    if why.legal:
        text = (refusal(rule) or Symptom(f"refuses a {its_move}")).text
    else:
        text = f"allows {_ALLOWED_IN_CHESS.get(why.code, f'an impossible {its_move}')}"
    observed = f"The engine {'does not allow' if why.legal else 'allows'} {move}."
    note = f"By the rules: {why.message}."
    example = Counterexample(position.dfen(), game.name, "moves", move, observed, note)
    return Disagreement(Symptom(text, game.anchor(rule)), example)


def repeated_move(game: Variant, position: Position, move: str, times: int) -> Disagreement:
    observed = f"The engine counts {move} {times} times."
    example = Counterexample(position.dfen(), game.name, "moves", move, observed)
    return Disagreement(Symptom("counts a move more than once"), example)


def after_playing(found: Disagreement, start: Position, path: Sequence[str]) -> Disagreement:
    """The same error, where it shows only if the engine itself has played these moves."""
    symptom, example = found
    state = (
        f"It is right when given {example.dfen} afresh, "
        "so the bug is in the state that making or unmaking a move leaves behind."
    )
    example = replace(
        example,
        dfen=start.dfen(),
        op="perft",
        path=tuple(path),
        depth=len(path) + 1,
        observed=f"After {' '.join(path)}, t{example.observed[1:]}",
        note=f"{example.note} {state}".strip(),
    )
    return Disagreement(symptom._replace(text=f"{symptom.text}, after playing moves"), example)


def wrong_result(
    game: Variant, position: Position, turn: str, right: str, given: str | None
) -> Disagreement:
    name = turn or "the pass"
    if given is None:
        symptom = Symptom(f"refuses to play a legal {game.turn_word}")
        words = f"The engine does not play {name}.", "It is legal."
    else:
        difference = result_difference(turn, right, given, game, position)
        field = next(iter(changed_fields(right, given)), "position")
        rule = difference.rule and game.anchor(difference.rule)
        symptom = Symptom(f"gets the {field} wrong", rule, bool(difference.bookkeeping))
        words = f"After {name} the engine has {given}.", f"It should have {right}."
    return Disagreement(symptom, Counterexample(position.dfen(), game.name, "apply", turn, *words))


def wrong_count(
    game: Variant,
    position: Position,
    depth: int,
    observed: str,
    note: str,
    path: tuple[str, ...] = (),
) -> Disagreement:
    """A count that is wrong although each of its parts is right when asked for alone."""
    example = Counterexample(
        position.dfen(), game.name, "perft", "", observed, note, path=path, depth=len(path) + depth
    )
    text = "counts wrongly, though each part of the count is right alone"
    return Disagreement(Symptom(text, game.anchor("perft")), example)
