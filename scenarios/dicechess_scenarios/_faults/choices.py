"""The rules that teams choose: those that nobody has by mistake, and the faults that some mean."""

# By rule, each one's name and what it says. They are switches of the plain rules, like the known
# faults, but no scenario has to catch them.
ONLY_CHOSEN = {
    "dice": {
        "doubles-allow-any-move": "two dice with the same face may move any piece",
    },
    "no-check": {
        "checkmate-and-stalemate": (
            "a side with no move on any die is checkmated if it is in check, or else stalemated"
        ),
    },
    "pass": {
        "no-pass": "there is no pass, and a roll that allows no move does not count",
    },
    "castling": {
        "castling-on-either-die": "castling takes one die, the king's or the rook's",
    },
    "promotion": {
        "promotion-on-any-die": "a pawn on its seventh rank moves on any die",
        "promotion-chosen-by-die": (
            "a pawn also promotes on a knight, bishop, rook or queen die, to that piece"
        ),
    },
}

# These leave the legal first moves alone.
ONLY_FORBID_PASSES = ("no-pass", "checkmate-and-stalemate")

# The differences that must be declared with another.
NEEDS = {
    "checkmate-and-stalemate": (
        "king-avoids-attack",
        "pinned-piece-stays",
        "check-must-be-answered",
    ),
}

# The known faults that make sense as the rules of a game. Nobody designs the others.
SOMETIMES_CHOSEN = frozenset(
    {
        "equal-dice-count-once",
        "dice-spent-in-order",
        "one-move-a-turn",
        "piece-moves-once",
        "no-moving-back",
        "capture-ends-turn",
        "king-avoids-attack",
        "kings-keep-apart",
        "pinned-piece-stays",
        "check-must-be-answered",
        "check-ends-turn",
        "king-cannot-be-captured",
        "king-capture-compulsory",
        "king-capture-not-exempt",
        "only-immediate-king-capture-exempt",
        "no-maximum-rule",
        "maximum-counts-moves",
        "maximum-ignores-king-captures",
        "all-dice-or-pass",
        "legality-asked-afresh",
        "maximum-binds-first-move-only",
        "turn-may-stop-early",
        "no-castling",
        "castling-without-rook-die",
        "castling-without-king-die",
        "castling-keeps-rook-die",
        "castling-ends-turn",
        "castling-first-move-only",
        "castled-rook-must-wait",
        "classical-castling",
        "no-castling-out-of-check",
        "no-castling-through-check",
        "no-castling-into-check",
        "castling-written-as-king-move",
        "no-promotion",
        "promotion-to-queen-only",
        "promotion-optional",
        "promotion-needs-the-die",
        "promotion-spends-two-dice",
        "promotion-ends-turn",
        "promoted-piece-must-wait",
        "king-capture-promotes",
        "king-taker-becomes-queen",
        "no-en-passant",
        "en-passant-first-move-only",
        "en-passant-by-latecomer",
        "next-move-clears-own-target",
        "only-last-target-kept",
        "no-moves-at-clock-100",
    }
)

# Faults in writing a position that cannot matter once the game lacks the move that reads it.
HARMLESS_WITH = {
    "no-castling": (
        "no-rights-written",
        "king-move-keeps-rights",
        "rook-move-keeps-right",
        "captured-rook-keeps-right",
        "captured-king-keeps-rights",
    ),
    "no-en-passant": ("no-targets-written", "targets-never-expire", "pass-keeps-targets"),
}
