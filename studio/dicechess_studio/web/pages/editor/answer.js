// A draft's expectations, under the names that they have in a file, and who is to be credited.

export const NO_ANSWER = {
  expectedMoves: null,
  expectedTurns: null,
  expectedTurnCount: null,
  legalTurns: [],
  illegalTurns: [],
  expectedResults: {},
  expectedPerft: {},
  expectedOutcome: null,
  expectedCaptureRolls: null,
  answerSource: null,
  correctedAfterEngine: null,
};

const CREDITS = ["answerSource", "correctedAfterEngine"];
const EXPECTATIONS = Object.keys(NO_ANSWER).filter((name) => !CREDITS.includes(name));

const given = (answer) =>
  EXPECTATIONS.filter((name) => JSON.stringify(answer[name]) !== JSON.stringify(NO_ANSWER[name]));

export const hasAnswer = (answer) => given(answer).length > 0;

/** Perft and the throws that take the king are about every roll. */
export const needsDice = (answer) =>
  !hasAnswer(answer) ||
  given(answer).some((name) => !["expectedPerft", "expectedCaptureRolls"].includes(name));

/** Whether it is a model's, the engine's, or from a file that does not say whose. */
export const isBorrowed = (answer) =>
  answer.answerSource ? answer.answerSource !== "person" : hasAnswer(answer) || "emptied" in answer;

/** The answer without whatever a game cannot expect. It is the same object if all of it fits. */
export function fitted(answer, { expectations }) {
  const foreign = given(answer).filter((name) => !expectations.includes(name));
  if (!foreign.length) return answer;
  return byHand(answer, Object.fromEntries(foreign.map((name) => [name, NO_ANSWER[name]])));
}

/**
 * The answer after a change by hand. It is the expert's only if they began it from nothing. Its
 * credits stay, even with its last move unmarked, until it is cleared. One with no author is then
 * marked `emptied`, which tells it from an answer that was never begun.
 */
export function byHand(answer, changes) {
  const next = { ...answer, ...changes };
  delete next.emptied;
  if (isBorrowed(answer))
    return next.answerSource || hasAnswer(next) ? next : { ...next, emptied: true };
  if (hasAnswer(next)) return { ...next, answerSource: "person" };
  return next.correctedAfterEngine ? next : NO_ANSWER;
}

export const including = (list, ...items) => [...new Set([...(list ?? []), ...items])];
export const without = (list, ...items) => (list ?? []).filter((item) => !items.includes(item));
export const orNull = (list) => (list.length ? list : null);
