// How pieces, turns and states are put into words and pictures.
import { el } from "./dom.js";

export const KINDS = { P: "pawn", N: "knight", B: "bishop", R: "rook", Q: "queen", K: "king" };
export const SIDES = { w: "White", b: "Black" };
export const CASTLING = { K: "White O-O", Q: "White O-O-O", k: "Black O-O", q: "Black O-O-O" };
export const GAMES = { dice: "Dice Chess", dice960: "Dice Chess 960", classic: "Classical chess" };
/** The game of the folder, which house rules may change. */
export const HOUSE = { dice: 3, isStandard: true };

export function adoptGames(games) {
  for (const name of Object.keys(GAMES)) GAMES[name] = games[name].title;
  Object.assign(HOUSE, { dice: games.dice.dice, isStandard: games.dice.isStandard });
}

export const allThrows = () => 6 ** HOUSE.dice;

export const SOURCES = {
  person: "Answer by a person",
  model: "Answer by a model",
  engine: "Answer from the engine",
};
export const OUTCOMES = {
  none: "The game goes on",
  checkmate: "Checkmate",
  stalemate: "Stalemate",
  insufficient_material: "Drawn: insufficient material",
  seventyfive_moves: "Drawn: the 75-move rule",
};
const REVIEW_STATES = {
  vetted: "Vetted",
  unreviewed: "Unreviewed",
  stale: "Stale",
  disputed: "Disputed",
};

export const isClassic = (setup) => setup.variant === "classic";
export const sourceInWords = ({ answerSource, correctedAfterEngine }) =>
  correctedAfterEngine
    ? `${SOURCES[answerSource] ?? "Answer"}, corrected after seeing the engine’s`
    : SOURCES[answerSource];
/** In Chess960 a right is the letter of its rook's file. */
export const rightName = (right) =>
  CASTLING[right] ??
  `${SIDES[colourOf(right)]} rook ${right.toLowerCase()}${colourOf(right) === "w" ? 1 : 8}`;
export const rightsInWords = ({ castling }) => castling.map(rightName).join(", ") || "none";
export const savedWhere = ({ standalone }, { suite }) =>
  standalone ? `Kept in this browser, for ${suite}` : `Saved in ${suite}`;
export const noMove = (setup) =>
  isClassic(setup) || !HOUSE.isStandard ? "No move is legal" : "No move is legal: the side must pass";
export const perftCounts = (counts) =>
  Object.entries(counts)
    .map(([depth, count]) => `${count.toLocaleString("en")} at depth ${depth}`)
    .join("; ");

export const colourOf = (piece) => (piece === piece.toUpperCase() ? "w" : "b");
export const inColour = (kind, side) => (side === "w" ? kind.toUpperCase() : kind.toLowerCase());
export const { pieceName, pieceImage } = DiceChessBoard;

export const turnName = (turn) => turn || "pass";
// A page's first toLocaleString is slow, so small numbers do without it.
export const counted = (count, noun) =>
  `${count < 1000 ? count : count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
export const reviewBadge = (state) => el(`span.badge.${state}`, {}, REVIEW_STATES[state]);

/** Gives a message its capital and full stop, unless it opens with a move or a file name. */
export const sentence = (text) =>
  text.replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase()).replace(/[^.!?]$/, "$&.");
