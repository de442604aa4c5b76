"""The positions of a hunt: some from seeded games, and more built around the rare rules."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from dicechess import STARTING_DFEN, Position

from ..._faults import EXAMPLES, FAULTS
from ..._variants import DEFAULT_VARIANT, VARIANTS, Variant
from .blocking import add_blockers
from .builder import PositionBuilder
from .classical import classical_candidates
from .features import CHESS960_FEATURES, FEATURES, Feature

GAME_SHARE = 20  # one position in so many comes from a game
BLOCKED_SHARE = 0.35  # of the other positions get blockers
EXAMPLES_AFTER = 2_700  # positions; the examples then fit within a default hunt
MAXIMUM_RULE_SHARE = 0.3  # of built positions are retried until that rule forbids a first move
MAX_ATTEMPTS = 25
MAX_USUAL_TURNS = 150  # most built positions with more are skipped, being slow and alike


def positions(seed: int, game: Variant = VARIANTS[DEFAULT_VARIANT]) -> Iterator[str]:
    """An endless stream of positions to send. In classical chess, all of them are possible."""
    random = Random(str(seed))
    if not game.has_dice:
        candidates = classical_candidates(random, game)
        return (fen for fen in candidates if not game.why_unreachable(game.position(fen)))
    most = max(map(len, game.rolls))
    rolled = (_with_at_most(most, dfen, random) for dfen in _with_dice(seed, game.chess960))
    return (dfen for dfen in rolled if not game.why_left_out(dfen))


def _with_at_most(count: int, dfen: str, random: Random) -> str:
    fen, _, dice = dfen.rpartition(" ")
    kept = sorted(random.sample(range(len(dice)), min(count, len(dice))))
    return f"{fen} {''.join(dice[index] for index in kept)}"


def _with_dice(seed: int, chess960: bool) -> Iterator[str]:
    """Some of these have a castling right or target that must be dropped."""
    generated = _generated(seed, chess960)
    yield from islice(generated, EXAMPLES_AFTER)
    yield from _examples(chess960)
    yield from generated


def _examples(chess960: bool) -> Iterator[str]:
    """The stored examples of known faults, some of which random positions would miss."""
    for name, dfen in EXAMPLES.items():
        fault = FAULTS.get(name)
        if fault and fault.shows_in_first_moves and fault.chess960 == chess960:
            yield dfen
            yield Position.from_dfen(dfen, chess960=chess960).mirrored().dfen()


def _generated(seed: int, chess960: bool) -> Iterator[str]:
    random = Random(str(seed))  # as a number, -1 would give the same as 1
    games = _played(Random(random.random()), chess960)
    while True:
        for _ in range(GAME_SHARE - 1):
            yield (_blocked if random.random() < BLOCKED_SHARE else _built)(random, chess960)
        yield next(games)


def _played(random: Random, chess960: bool) -> Iterator[str]:
    while True:
        position = Position.from_dfen(STARTING_DFEN)
        if chess960:
            position = Position.chess960_start(random.randrange(960))
        while position.winner is None and not position.is_draw:
            position = position.with_dice([random.randint(1, 6) for _ in range(3)])
            if random.random() < 0.3:
                yield position.dfen()
            # Sorted, so that a seed's games do not depend on the order of the engine's moves.
            turn = position.begin_turn()
            while not turn.is_complete:
                turn = turn.play(random.choice(sorted(m.uci() for m in turn.legal_moves())))
            position = turn.finish().position if position.max_dice() else position.play("")


def _built(random: Random, chess960: bool) -> str:
    """Features are chosen once, so that those which need many attempts keep their share."""
    features = _features(random, chess960, (1, 1, 1, 2, 2, 3))
    wants_maximum = random.random() < MAXIMUM_RULE_SHARE
    for _ in range(MAX_ATTEMPTS):
        builder = _with_features(random, features, chess960)
        dfen = _finished(builder, _roll(builder))
        position = Position.from_dfen(dfen, chess960=chess960)
        maximum_applies = len(position.legal_moves()) < len(position.pseudo_legal_moves())
        is_quick = position.count_turns() <= MAX_USUAL_TURNS or random.random() < 0.1
        if is_quick and (maximum_applies or not wants_maximum):
            break
    return dfen


def _blocked(random: Random, chess960: bool) -> str:
    """Always with three dice, each for a piece that the features placed or asked for."""
    builder = _with_features(random, _features(random, chess960, (1, 1, 2)), chess960)
    dice = _roll(builder)
    spare = builder.wanted_dice + [letter for letter in builder.pieces.values() if letter.isupper()]
    dice += "".join(random.choices(spare or "P", k=3 - len(dice)))
    add_blockers(builder, dice)
    return _finished(builder, dice)


def _features(random: Random, chess960: bool, counts: tuple[int, ...]) -> list[Feature]:
    return random.choices(CHESS960_FEATURES if chess960 else FEATURES, k=random.choice(counts))


def _with_features(random: Random, features: list[Feature], chess960: bool) -> PositionBuilder:
    builder = PositionBuilder(random, chess960)
    for feature in features:
        feature(builder)
    for king in "Kk":
        while king not in builder.pieces.values() and builder.chance(0.97):
            builder.put(king, builder.any_file(), builder.any_file())
    return builder


def _finished(builder: PositionBuilder, dice: str) -> str:
    clock = builder.random.choice((0, 3, 7, 12, 31, 49, 98, 99, 100))
    return builder.dfen(dice, clock, for_black=builder.chance(0.5))


def _roll(builder: PositionBuilder) -> str:
    """Mostly the dice that the features want, then those of pieces present, then any."""
    random = builder.random
    wanted = [die for die in builder.wanted_dice if builder.chance(0.85)]
    random.shuffle(wanted)
    present = [letter for letter in builder.pieces.values() if letter.isupper()]
    spare = random.choices("".join(present) * 3 + "PNBRQK", k=3)
    if required := builder.required_dice:
        return (required + random.choice(["", "", *wanted, *spare[:2]]))[:3]
    return "".join([*wanted, *spare][: random.choice((1, 2, 2, 3, 3, 3, 3))])
