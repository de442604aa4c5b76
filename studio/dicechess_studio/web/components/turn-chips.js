// Moves and turns as small labels, which may replay or remove what they name.
import { el, icon, iconButton } from "./dom.js";
import { moveName } from "./move-names.js";
import { pieceImage } from "./words.js";

const MOST_SHOWN = 200;

/** Its label may be a button: to `replay` the turn, or to `play` the move that comes `after` others. */
export function turnChip(turn, { tone = "legal", after, replay, play, remove } = {}) {
  const name = moveName(turn, after);
  const button = (verb, action, picture) =>
    el("button", { type: "button", "data-verb": verb, onclick: () => action(turn) }, picture, name);
  let label = el("span", {}, name);
  if (replay) label = button("Replay", replay, icon("play"));
  if (play) label = button("Try", play);
  const remover = remove && iconButton("close", "Remove", () => remove(turn));
  if (remover) remover.dataset.verb = "Remove";
  return el(`span.chip.${tone}`, {}, label, remover);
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
