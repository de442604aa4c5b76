// Edits of a setup. Whether the result is a valid position is for Python to say.
/** @import { Game, Library, Setup } from "./types.js" */
import { equal } from "./values.js";

/** Chess960 names a castling right by its rook's file. @type {Record<string, string>} */
const ROOK_FILES = { K: "H", Q: "A", k: "h", q: "a" };

/** Renames castling rights for a game. Only those of corner rooks exist in every game.
 * @type {(variant: string, castling: string[]) => string[]} */
const rightsIn = (variant, castling) =>
  castling.flatMap((right) =>
    Object.entries(ROOK_FILES)
      .filter((names) => names.includes(right))
      .map(([usual, file]) => (variant === "dice960" ? file : usual)),
  );

/** @type {(library: Library, variant: string) => Setup} */
export const startSetup = ({ start }, variant) => ({
  ...start,
  variant,
  castling: rightsIn(variant, start.castling),
});

/** Keeps the board for another game. `possible` lists the en passant targets that it allows.
 * @type {(setup: Setup, variant: string, game: Game, possible: string[]) => Setup} */
export function inOtherGame(setup, variant, game, possible) {
  const enPassant = setup.enPassant.filter((square) => possible.includes(square)).slice(0, 1);
  return {
    ...setup,
    variant,
    castling: rightsIn(variant, setup.castling),
    void: setup.void?.flatMap((item) => (item.length > 1 ? item : rightsIn(variant, [item]))),
    ...(game.hasDice ? {} : { dice: [], enPassant }),
  };
}

/** A void right or target stops being void once it is unticked.
 * @type {(setup: Setup, changes: Partial<Setup>) => Setup} */
export function editedSetup(setup, changes) {
  const { void: wasVoid = [], ...next } = { ...setup, ...changes };
  const stillVoid = wasVoid.filter((item) => [...next.castling, ...next.enPassant].includes(item));
  return stillVoid.length ? { ...next, void: stillVoid } : next;
}

/** @param {Setup} setup */
const positionKey = ({ variant, pieces, side, castling, enPassant, dice }) =>
  [[variant], [side], Object.entries(pieces), castling, enPassant, dice].map((x) => x.toSorted());

/** Ignores the clocks, and the order of entry. @type {(a: Setup, b: Setup) => boolean} */
export const samePosition = (a, b) => equal(positionKey(a), positionKey(b));
