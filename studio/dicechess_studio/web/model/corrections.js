// Decides `correctedAfterEngine`: the answer is not what it was when its author saw the engine's.
/** @import { Draft } from "./types.js" */
/** @typedef {Pick<Draft, "setup" | "answer"> & { fields: string[] }} Seen The `fields` in which the
 *   engine was seen to differ in a position, and the user's answer at that moment. */
import { differences, hasAnswer } from "./answer.js";
import { samePosition } from "./setup.js";
import { including } from "./values.js";

/** Only the first look at a field counts.
 * @type {(seen: Seen[], draft: Pick<Draft, "setup" | "answer">, fields: string[]) => Seen[]} */
export function withSeen(seen, { setup, answer }, fields) {
  const earlier = seen.find((other) => samePosition(other.setup, setup));
  const known = earlier?.fields ?? [];
  if (fields.every((name) => known.includes(name))) return seen;
  const first = Object.entries(earlier?.answer ?? {}).filter(([name]) => known.includes(name));
  const { correctedAfterEngine } = earlier?.answer ?? answer;
  const before = { ...answer, ...Object.fromEntries(first), correctedAfterEngine };
  const entry = { setup, answer: before, fields: including(known, ...fields) };
  return [...seen.filter((other) => other !== earlier), entry];
}

/** @typedef {{ seen: Seen[], base: Draft | null, copyOf: Draft | null }} Background */

/** @type {(before: Draft, after: Draft, background: Background) => boolean} */
function isCorrected(before, { setup, answer }, { seen, base, copyOf }) {
  const here = seen.find((other) => samePosition(other.setup, setup));
  const hasMoved = !samePosition(before.setup, setup);
  if (here && hasAnswer(answer) && (hasMoved || differences(before.answer, answer).length)) {
    const isChanged = differences(here.answer, answer).some((name) => here.fields.includes(name));
    return isChanged || Boolean(here.answer.correctedAfterEngine);
  }
  // A copy in another position is another scenario, and so is one whose answer begins anew there.
  const original = copyOf ?? base;
  const isAtOriginal = original !== null && samePosition(original.setup, setup);
  if (copyOf && hasMoved) return isAtOriginal && Boolean(copyOf.answer.correctedAfterEngine);
  return Boolean(answer.correctedAfterEngine && (hasAnswer(answer) || isAtOriginal || here));
}

/** The draft that an edit, an undo or a redo leads to, with the mark set or removed.
 * @type {(before: Draft, after: Draft, background: Background) => Draft} */
export function credited(before, after, background) {
  if (after.answer.answerSource === "engine") return after;
  const correctedAfterEngine = isCorrected(before, after, background) || null;
  if (correctedAfterEngine === (after.answer.correctedAfterEngine ?? null)) return after;
  return { ...after, answer: { ...after.answer, correctedAfterEngine } };
}
