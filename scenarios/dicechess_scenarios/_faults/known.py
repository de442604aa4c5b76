"""The known faults by rule: each one's name, and what an engine that has it does.

The names are the switches of the plain rules. Reports hold them, so they never change.
"""

# These change the legal first moves of some position.
IN_FIRST_MOVES = {
    "movement": {
        "black-no-double-step": "Black's pawns have no double step",
        "double-step-from-any-rank": "a pawn may double-step from any rank",
        "double-step-after-single-step": "a pawn that left home this turn may still double-step",
        "double-step-first-move-only": "a double step is allowed only as the first micro-move",
        "double-step-jumps": "a double step jumps over a piece",
        "double-step-captures": "a double step captures the piece that it lands on",
        "pawn-captures-ahead": "a pawn captures straight ahead",
        "pawn-capture-wraps": "a pawn's capture wraps round the edge of the board",
        "pawn-cannot-capture-onto-edge": "a pawn cannot capture onto the a-file or the h-file",
        "pawn-takes-own-piece": "a pawn captures its own side's pieces",
        "black-pawn-captures-backwards": "Black's pawns capture in White's direction",
        "knight-wraps": "a knight's jump wraps round the edge of the board",
        "knight-misses-a-jump": "a knight lacks the jump of two ranks up and one file to the right",
        "knight-cannot-jump": "a knight is blocked by a piece next to it",
        "knight-takes-own-piece": "a knight captures its own side's pieces",
        "bishop-wraps": "a bishop's line wraps round the edge of the board",
        "rook-wraps": "a rook's line wraps round the edge of the board",
        "queen-wraps": "a queen's line wraps round the edge of the board",
        "queen-moves-as-rook": "a queen has no diagonal moves",
        "slider-stops-at-six": "a bishop, rook or queen goes at most six squares",
        "slider-takes-own-piece": "a bishop, rook or queen captures its own side's pieces",
        "slider-passes-own-piece": "a bishop, rook or queen slides through its own side's pieces",
        "slider-passes-enemy": "a bishop, rook or queen slides through enemy pieces",
        "slider-cannot-capture": "a bishop, rook or queen stops short of an enemy piece",
        "king-wraps": "a king's step wraps round the edge of the board",
        "king-takes-own-piece": "a king captures its own side's pieces",
        "king-cannot-capture": "a king cannot capture",
    },
    "dice": {
        "knight-and-bishop-dice-swapped": (
            "a knight die moves a bishop, and a bishop die moves a knight"
        ),
        "equal-dice-count-once": "two dice with the same face count as one",
        "third-die-ignored": "the highest of three dice is ignored",
        "dice-spent-in-order": "the lowest die that can be used must be spent first",
        "wrong-die-spent": "a move spends the lowest die, whichever piece it moves",
    },
    "micro-moves": {
        "one-move-a-turn": "a turn is one move, however many dice are left",
        "piece-moves-once": "a piece may move only once in a turn",
        "no-moving-back": "a piece may not go straight back to the square that it came from",
        "vacated-square-stays-blocked": (
            "no piece may land on a square that was vacated during the turn"
        ),
        "capture-ends-turn": "any capture ends the turn",
    },
    "no-check": {
        "king-avoids-attack": "a king may not move onto an attacked square",
        "kings-keep-apart": "a king may not move next to the other king",
        "pinned-piece-stays": "a pinned piece may not leave its line",
        "check-must-be-answered": "a side whose king is attacked must deal with that first",
        "check-ends-turn": "attacking the enemy king ends the turn",
    },
    "king-capture": {
        "king-cannot-be-captured": "the king cannot be captured",
        "play-goes-on-after-king-capture": "the turn goes on after the king is captured",
        "king-capture-compulsory": (
            "a side that can take the king at once must take it in that turn"
        ),
        "king-capture-not-exempt": "a turn that takes the king must also spend the most dice",
        "only-immediate-king-capture-exempt": (
            "only an immediate king capture is exempt from the maximum rule"
        ),
    },
    "maximum": {
        "no-maximum-rule": (
            "any sequence that cannot be extended is a turn, however few dice it spends"
        ),
        "maximum-counts-moves": (
            "the maximum rule counts moves instead of dice, so castling counts as one"
        ),
        "maximum-looks-two-deep": "the maximum rule looks no further than two dice",
        "maximum-ignores-king-captures": "sequences that take the king are left out of the maximum",
        "maximum-looks-past-king-capture": (
            "the maximum rule counts moves after a king capture, though the turn ends there"
        ),
        "king-capture-counts-as-all-dice": (
            "a sequence that takes the king raises the maximum to all of the dice"
        ),
    },
    "pass": {
        "all-dice-or-pass": "a side that cannot spend all of its dice passes",
    },
    "castling": {
        "no-castling": "there is no castling",
        "castling-without-rook-die": "castling is allowed without a rook die",
        "castling-without-king-die": "castling is allowed without a king die",
        "castling-keeps-rook-die": "castling needs a rook die but does not spend it",
        "castling-ends-turn": "castling ends the turn",
        "castled-rook-must-wait": "a rook that has castled cannot move again in that turn",
        "classical-castling": "castling is refused out of, through and into check",
        "no-castling-out-of-check": "castling is refused while the king is attacked",
        "no-castling-through-check": "castling is refused across an attacked square",
        "no-castling-into-check": "castling is refused onto an attacked square",
        "no-long-castling": "there is no castling on the queen's wing",
        "black-cannot-castle": "Black cannot castle",
        "long-castling-ignores-b-file": "a piece on the b-file does not stop long castling",
        "castling-jumps-a-piece": "a piece next to the king does not stop castling",
        "castling-ignores-enemy-pieces": (
            "an enemy piece between king and rook does not stop castling"
        ),
        "castling-without-right": "a king and rook at home may castle without the right",
        "castling-rights-swapped": "each castling right allows castling on the other wing",
        "black-uses-white-rights": "Black castles by White's rights",
        "castling-right-without-king": (
            "a castling right is trusted although the king is not at home"
        ),
        "castling-right-without-rook": (
            "a castling right is trusted although the rook is not at home"
        ),
        "castling-leaves-rook": "castling moves the king but not the rook",
        "long-castling-rook-on-b-file": "long castling puts the rook on the b-file",
        "any-move-e1g1-castles": (
            "a rook or queen that moves as a castling king would is taken for castling"
        ),
    },
    "promotion": {
        "no-promotion": "there is no promotion, so a pawn on the last rank stays a pawn",
        "promotion-to-queen-only": "a pawn promotes only to a queen",
        "later-promotion-to-queen-only": (
            "after the first micro-move a pawn promotes only to a queen"
        ),
        "no-promotion-to-bishop": "a pawn cannot promote to a bishop",
        "promotion-optional": "a pawn may reach the last rank without promoting",
        "promotion-needs-the-die": "a pawn promotes only to a piece that an unspent die names",
        "promotion-spends-two-dice": "promotion also spends the die of the new piece",
        "promotion-ends-turn": "promotion ends the turn",
        "promoted-piece-must-wait": "a promoted piece cannot move in the same turn",
        "promotion-always-places-queen": "every promotion puts a queen on the board",
        "black-promotes-to-white-piece": "Black's pawns promote to white pieces",
        "capture-does-not-promote": "a pawn that captures onto the last rank does not promote",
        "king-capture-promotes": "a pawn that takes the king on the last rank promotes",
        "pawn-cannot-take-king-on-last-rank": "a pawn cannot take the king on the last rank",
    },
    "en-passant": {
        "no-en-passant": "there is no en passant",
        "en-passant-first-move-only": "en passant is allowed only as the first micro-move",
        "en-passant-by-latecomer": "en passant is allowed to a pawn that arrived during the turn",
        "en-passant-on-own-target": "a side captures en passant on its own target",
        "en-passant-without-target": "en passant is allowed beside any enemy pawn, target or not",
        "en-passant-target-without-pawn": "a target is trusted although its pawn is not there",
        "en-passant-reads-one-target": "only the first of several targets is read",
        "en-passant-reads-last-target": "only the last of several targets is read",
        "en-passant-one-capturer": (
            "of two pawns beside the victim, only one may capture en passant"
        ),
        "en-passant-once-a-turn": "one capture en passant removes the other targets",
        "en-passant-wraps": "en passant wraps round the edge of the board",
        "en-passant-onto-own-piece": (
            "en passant is allowed while one's own piece stands on the target"
        ),
        "en-passant-victim-stays": "a pawn captured en passant stays on the board",
        "any-piece-captures-en-passant": "any piece that lands on a target captures the pawn",
        "capture-on-target-takes-both": (
            "a pawn's capture on an occupied target also removes the pawn behind it"
        ),
        "landing-removes-target": "landing on the opponent's target removes it",
        "double-step-clears-targets": "a double step removes the opponent's targets",
        "pawn-move-clears-targets": "any pawn move removes the opponent's targets",
        "pawn-beyond-target-removes-it": (
            "a target is lost when a pawn leaves the square beyond it"
        ),
        "target-outlives-captured-pawn": "a target stays after its pawn is captured",
    },
    "clocks": {
        "no-moves-at-clock-100": "there are no moves once the clock stands at 100",
    },
    "dfen": {
        "no-moves-without-kings": "there are no moves on a board that lacks a king",
    },
    "chess960": {
        "no-castling-if-king-stays": "castling is refused if the king is already on its new square",
        "no-castling-if-rook-stays": "castling is refused if the rook is already on its new square",
        "castling-blocked-by-own-rook": "the castling rook counts as a piece in the king's way",
        "castling-blocked-by-own-king": "the castling king counts as a piece in the rook's way",
        "castling-needs-king-on-e-file": "only a king on the e-file may castle",
        "castling-needs-usual-gap": (
            "castling also needs the squares empty that it needs in the usual layout"
        ),
        "castling-checks-only-between": (
            "only a piece between king and rook stops castling, not one where they end"
        ),
        "castling-checks-only-king-path": "a piece in the rook's way alone does not stop castling",
        "castling-passes-other-rook": "the side's other rook does not stop castling",
        "castling-written-as-king-move": (
            "castling is written as the king's move, unless he goes one square or none"
        ),
        "king-step-castles": "a king's step to where castling ends is taken for castling",
        "castling-loses-staying-piece": "a king or rook that stays put in castling is lost",
        "castling-loses-king-on-rook-square": (
            "a king that castles onto the rook's square leaves the board"
        ),
        "castling-loses-rook-on-king-square": (
            "a rook that castles onto the king's square leaves the board"
        ),
        "file-rights-not-read": "a castling right that is written as a file is dropped",
        "file-names-outer-rook": "a right that is written as a file is given to the outermost rook",
        "wing-names-inner-rook": "the rights K and Q are given to the rook nearest the king",
        "wing-names-corner-only": "the rights K and Q hold only for a rook in the corner",
    },
}

# These show only in whole turns, or in the position after one.
ONLY_LATER = {
    "king-capture": {
        "winner-keeps-the-move": "the side that takes the king is still to move afterwards",
    },
    "whole-turn": {
        "legality-asked-afresh": "legality is asked afresh after each micro-move",
        "maximum-binds-first-move-only": "the maximum rule binds only the first micro-move",
        "turn-may-stop-early": "a turn may stop while a die can still be spent",
    },
    "castling": {
        "castling-first-move-only": "castling is allowed only as the first micro-move",
        "no-rights-written": "the position after a turn has no castling rights",
        "king-move-keeps-rights": "a king that moves keeps its castling rights",
        "king-move-clears-all-rights": (
            "a king's move takes away the opponent's castling rights too"
        ),
        "castling-keeps-other-right": "castling on one wing keeps the right on the other",
        "rook-move-keeps-right": "a rook that moves keeps its castling right",
        "rook-move-loses-both-rights": "a rook's move takes away the right on the other wing too",
        "rook-on-same-file-loses-right": "a castling right goes when another rook leaves that file",
        "captured-rook-keeps-right": "a captured rook keeps its castling right",
        "rook-taken-by-promotion-keeps-right": (
            "a rook captured by a promoting pawn keeps its castling right"
        ),
        "captured-king-keeps-rights": "a captured king keeps its castling rights",
    },
    "promotion": {
        "king-taker-becomes-queen": (
            "a pawn that takes the king on the last rank is a queen in the final position"
        ),
    },
    "en-passant": {
        "en-passant-by-replacement": (
            "en passant is allowed to a pawn that took the place of one that was entitled"
        ),
        "landing-removes-own-target": "landing on one's own target removes it",
        "target-stays-when-pawn-moves-on": "a target stays after its pawn moves again",
        "target-stays-beside-enemy-pawn": (
            "a target stays after its pawn moves on from beside an enemy pawn"
        ),
        "next-move-clears-own-target": "a target is left only by the last micro-move of a turn",
        "no-targets-written": "a double step leaves no target",
        "only-last-target-kept": "a turn leaves only the target of its last double step",
        "only-capturable-targets-written": (
            "a target is written only if a pawn stands ready to capture"
        ),
        "targets-never-expire": "the opponent's targets outlast the turn",
        "pass-keeps-targets": "the opponent's targets outlast a pass",
    },
    "clocks": {
        "clock-counts-turns": "the half-move clock counts turns instead of micro-moves",
        "clock-always-zero": "the half-move clock is always 0",
        "clock-stops-at-100": "the half-move clock stops at 100",
        "capture-keeps-clock": "a capture does not reset the half-move clock",
        "pawn-move-keeps-clock": "a pawn's move does not reset the half-move clock",
        "promotion-keeps-clock": "a promotion does not reset the half-move clock",
        "castling-ticks-twice": "castling adds two to the half-move clock",
        "castling-resets-clock": "castling resets the half-move clock",
        "pass-ticks-clock": "a pass adds one to the half-move clock",
        "move-number-never-rises": "the move number never rises",
        "move-number-rises-every-turn": "the move number rises after White's turn too",
        "move-number-counts-micro-moves": "the move number rises with each of Black's micro-moves",
        "pass-keeps-move-number": "the move number does not rise when Black passes",
    },
    "dfen": {
        "unspent-dice-stay": "unspent dice stay in the position after the turn",
    },
    "chess960": {
        "right-lost-only-in-corner": (
            "a rook that moves or is captured keeps its right unless it stood in a corner"
        ),
        "inner-right-written-as-wing": "the right of an inner rook is written as K or Q",
    },
}

# These leave every move and every board right. Each is under the field that it gets wrong, by the
# name with which house rules ignore that field.
BOOKKEEPING = {
    **{name: "clock" for name in ONLY_LATER["clocks"] if "move-number" not in name},
    **{name: "move-number" for name in ONLY_LATER["clocks"] if "move-number" in name},
    "only-capturable-targets-written": "unusable-targets",
    "winner-keeps-the-move": "side-after-win",
}

# These act only while one side is to move.
ONE_SIDED = {
    "black-no-double-step": "black",
    "black-pawn-captures-backwards": "black",
    "black-cannot-castle": "black",
    "black-uses-white-rights": "black",
    "black-promotes-to-white-piece": "black",
    "move-number-rises-every-turn": "white",
    "move-number-counts-micro-moves": "black",
    "move-number-never-rises": "black",
    "pass-keeps-move-number": "black",
}
