// A DFEN split into its fields, so that its board can be drawn before the engine has started.
// It judges nothing: as with any setup, the engine decides what position that is.
import { KINDS } from "../../components/words.js";

const FILES = "abcdefgh";
const AS_WRITTEN =
  /^\S+ [wb] (-|K?Q?k?q?) (-|([a-h][36]){1,3}) \d{1,3} [1-9]\d{0,3}( [PNBRQK]{1,3}| [pnbrqk]{1,3})?$/;

const spaced = (dfen) => dfen.trim().replace(/[\s_]+/g, " ");

/** A setup, or null if the text does not even begin with a board. */
export function sketch({ dfen, variant }) {
  const [placement, side, castling = "", targets = "", ...rest] = spaced(dfen).split(" ");
  const ranks = placement.replace(/[1-8]/g, (run) => ".".repeat(run)).split("/");
  if (ranks.length !== 8 || !ranks.every((rank) => /^[.pnbrqk]{8}$/i.test(rank))) return null;
  const squares = ranks.flatMap((rank, row) =>
    [...rank].map((piece, file) => [`${FILES[file]}${8 - row}`, piece]),
  );
  const roll = /^[pnbrqk]{1,3}$/i.test(rest.at(-1) ?? "") ? rest.at(-1).toUpperCase() : "";
  return {
    variant,
    pieces: Object.fromEntries(squares.filter(([, piece]) => piece !== ".")),
    side: side === "b" ? "b" : "w",
    castling: castling.match(/[KQkq]/g) ?? [],
    enPassant: targets.match(/[a-h][36]/g) ?? [],
    clock: Number(rest[0]) || 0,
    number: Number(rest[1]) || 1,
    dice: [...roll].map((kind) => Object.keys(KINDS).indexOf(kind) + 1).sort(),
  };
}

/** Only for text just as the engine writes it, in which nothing is left to interpret. */
export const exactSketch = (named) =>
  named.variant !== "dice960" && AS_WRITTEN.test(spaced(named.dfen)) ? sketch(named) : null;
