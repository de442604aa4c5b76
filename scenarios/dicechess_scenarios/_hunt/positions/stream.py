"""The positions of a hunt: some from seeded games, and more built around the rare rules."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from dicechess import STARTING_DFEN, Position

from ..._faults import EXAMPLES, FAULTS
from .cramping import cramp
from .features import CHESS960_FEATURES, FEATURES, Feature
from .sketch import Sketch

GAME_SHARE = 20  # one position in so many comes from a game
CRAMPED_SHARE = 0.35  # of the others are walled in
EXAMPLES_AFTER = 2_700  # positions; the examples then fit within a default hunt
TIGHT_SHARE = 0.3  # of built positions are redrawn until the maximum rule forbids a first move
MAX_SKETCHES = 25
ROOMY = 150  # turns; most built positions with more are passed over, being slow and alike


def positions(seed: int, chess960: bool = False) -> Iterator[str]:
    """DFENs without end. Some keep a castling right or a target that reading must drop."""
    fresh = _fresh(seed, chess960)
    yield from islice(fresh, EXAMPLES_AFTER)
    yield from _examples(chess960)
    yield from fresh


def _examples(chess960: bool) -> Iterator[str]:
    """A few known faults change the first moves of so few positions that chance would miss them."""
    for name, dfen in EXAMPLES.items():
        if FAULTS[name].shows_in_first_moves and FAULTS[name].chess960 == chess960:
            yield dfen
            yield Position.from_dfen(dfen, chess960=chess960).mirrored().dfen()


def _fresh(seed: int, chess960: bool) -> Iterator[str]:
    random = Random(str(seed))  # as a number, -1 would give the same as 1
    games = _played(Random(random.random()), chess960)
    while True:
        for _ in range(GAME_SHARE - 1):
            yield (_cramped if random.random() < CRAMPED_SHARE else _built)(random, chess960)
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
    """The features are drawn once, so that those which seldom come out well keep their share."""
    features = _features(random, chess960, (1, 1, 1, 2, 2, 3))
    wants_tight = random.random() < TIGHT_SHARE
    for _ in range(MAX_SKETCHES):
        sketch = _sketched(random, features, chess960)
        dfen = _finished(sketch, _roll(sketch))
        position = Position.from_dfen(dfen, chess960=chess960)
        is_tight = len(position.legal_moves()) < len(position.pseudo_legal_moves())
        is_quick = position.count_turns() <= ROOMY or random.random() < 0.1
        if is_quick and (is_tight or not wants_tight):
            break
    return dfen


def _cramped(random: Random, chess960: bool) -> str:
    """Always with three dice, each for a piece that the scene has or wants."""
    sketch = _sketched(random, _features(random, chess960, (1, 1, 2)), chess960)
    dice = _roll(sketch)
    spare = sketch.wanted_dice + [letter for letter in sketch.pieces.values() if letter.isupper()]
    dice += "".join(random.choices(spare or "P", k=3 - len(dice)))
    cramp(sketch, dice)
    return _finished(sketch, dice)


def _features(random: Random, chess960: bool, counts: tuple[int, ...]) -> list[Feature]:
    return random.choices(CHESS960_FEATURES if chess960 else FEATURES, k=random.choice(counts))


def _sketched(random: Random, features: list[Feature], chess960: bool) -> Sketch:
    sketch = Sketch(random, chess960)
    for feature in features:
        feature(sketch)
    for king in "Kk":
        while king not in sketch.pieces.values() and sketch.chance(0.97):
            sketch.put(king, sketch.any_file(), sketch.any_file())
    return sketch


def _finished(sketch: Sketch, dice: str) -> str:
    clock = sketch.random.choice((0, 3, 7, 12, 31, 49, 98, 99, 100))
    return sketch.dfen(dice, clock, for_black=sketch.chance(0.5))


def _roll(sketch: Sketch) -> str:
    """Mostly the dice that the features want, then those of pieces present, then any."""
    random = sketch.random
    wanted = [die for die in sketch.wanted_dice if sketch.chance(0.85)]
    random.shuffle(wanted)
    present = [letter for letter in sketch.pieces.values() if letter.isupper()]
    spare = random.choices("".join(present) * 3 + "PNBRQK", k=3)
    if promised := sketch.promised_dice:
        return (promised + random.choice(["", "", *wanted, *spare[:2]]))[:3]
    return "".join([*wanted, *spare][: random.choice((1, 2, 2, 3, 3, 3, 3))])
