// Moves and turns as small labels, which may replay or remove what they name.
import { el, icon, iconButton } from "./dom.js";
import { pieceImage, turnName } from "./words.js";

const MOST_SHOWN = 200;

/** Its label may be a button: to `replay` the turn, or to `play` the move. */
export function turnChip(turn, { tone = "legal", replay, play, remove } = {}) {
  const name = turnName(turn);
  const button = (verb, action, picture) =>
    el(
      "button",
      { type: "button", "aria-label": `${verb} ${name}`, onclick: () => action(turn) },
      picture,
      name,
    );
  let label = el("span", {}, name);
  if (replay) label = button("Replay", replay, icon("play"));
  if (play) label = button("Try", play);
  return el(
    `span.chip.${tone}`,
    {},
    label,
    remove && iconButton("close", `Remove ${name}`, () => remove(turn)),
  );
}

export const turnChips = (turns, options) =>
  el(
    "div.chips",
    {},
    turns.slice(0, MOST_SHOWN).map((turn) => turnChip(turn, options)),
    turns.length > MOST_SHOWN && el("span.quiet", {}, `and ${turns.length - MOST_SHOWN} more`),
  );

/** One row for each turn, with the position that it should leave. */
export const resultRows = (results, options) =>
  Object.entries(results).map(([turn, dfen]) =>
    el("p", {}, turnChip(turn, options), el("samp", {}, dfen)),
  );

/** One row for each origin, led by the piece that stands there. */
export function movesByPiece(moves, pieces, options) {
  const origins = [...new Set(moves.map((move) => move.slice(0, 2)))];
  return origins.map((origin) =>
    el(
      "div.by-piece",
      {},
      el("span.origin", {}, pieces[origin] && pieceImage(pieces[origin]), origin),
      turnChips(
        moves.filter((move) => move.startsWith(origin)),
        options,
      ),
    ),
  );
}
