// The names of moves in the position that the page is about. Python works them out: a page either
// hands over those that came with a reply, or has them asked for as moves appear.
/** @import { Setup } from "../model/types.js" */
import { ask } from "../backend/api.js";
import { sentence } from "./words.js";

/** Each turn's names, one for each move. Null while they are on their way.
 * @type {Map<string, string[] | null>} */
let names = new Map();
/** The position to ask about, if any. @type {Setup | null} */
let setup = null;
let isDue = false;

addEventListener("dicechess-notation", relabelSoon);

/** @param {(Record<string, string> | undefined)[]} given Turns in UCI, and their algebraic names. */
export function useNames(...given) {
  [setup, names] = [null, new Map()];
  for (const some of given) learn(names, some ?? {});
  relabelSoon();
}

/** These names do not show what is legal, so they have no check marks. @param {Setup} next */
export function askForNames(next) {
  if (next !== setup) [setup, names] = [next, new Map()];
  relabelSoon();
}

/** A move or turn, which follows the moves in `after`. @param {string} turn */
export function moveName(turn, after = "") {
  relabelSoon();
  if (!turn) return "pass";
  const label = DiceChessNotation.label({ uci: turn, san: turn });
  label.dataset.turn = `${after} ${turn}`.trim();
  return label;
}

/** Each of a turn's moves. @param {string[]} moves */
export const moveNames = (moves) => moves.map((move, at) => moveName(move, moves.slice(0, at).join(" ")));

/** A turn's name as text, which a later switch does not change. @param {string} turn */
export const turnText = (turn) =>
  (!DiceChessNotation.isUci && names.get(turn)?.join(" ")) || turn || "pass";

/** A reason, with its capital and full stop. @param {Wording} wording */
export function worded(wording) {
  const [first, last] = [wording[0], wording.at(-1)];
  const opening = typeof first === "string" ? sentence(`${first} `).slice(0, first.length) : first;
  const stop = typeof last === "string" && /[.!?]$/.test(last) ? "" : ".";
  return DiceChessNotation.nodes([opening, ...wording.slice(1), stop]);
}

/** A turn's name also names each of its beginnings.
 * @param {typeof names} known @param {Record<string, string>} given */
function learn(known, given) {
  for (const [turn, san] of Object.entries(given)) {
    const [moves, words] = [turn.split(" "), san.split(" ")];
    moves.forEach((_, at) => known.set(moves.slice(0, at + 1).join(" "), words.slice(0, at + 1)));
  }
}

function relabelSoon() {
  if (!isDue) queueMicrotask(relabel);
  isDue = true;
}

function relabel() {
  isDue = false;
  const all = (/** @type {string} */ selector) =>
    /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector));
  const unnamed = new Set();
  for (const label of all(".dc-move[data-turn]")) {
    const { turn = "", uci = "" } = label.dataset;
    const words = names.get(turn)?.slice(-uci.split(" ").length);
    if (words) DiceChessNotation.rename(label, words.join(" "));
    else if (!names.has(turn)) unnamed.add(turn);
  }
  for (const button of all(".chip [data-verb]"))
    button.ariaLabel = `${button.dataset.verb} ${button.closest(".chip")?.textContent}`;
  if (setup && unnamed.size && !DiceChessNotation.isUci) fetchNames(setup, [...unnamed]);
}

/** @param {Setup} about @param {string[]} turns */
async function fetchNames(about, turns) {
  const known = names;
  for (const turn of turns) known.set(turn, null);
  const reply = await ask("name-turns", { setup: about, turns }).catch(() => null);
  if (!reply) return turns.forEach((turn) => known.delete(turn)); // the next redraw asks again
  learn(known, reply.names);
  relabelSoon();
}
