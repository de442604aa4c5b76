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

export const isBorrowed = ({ answerSource }) => ["model", "engine"].includes(answerSource);

/** The answer without whatever a game cannot expect. It is the same object if all of it fits. */
export function fitted(answer, { expectations }) {
  const foreign = given(answer).filter((name) => !expectations.includes(name));
  if (!foreign.length) return answer;
  return byHand(answer, Object.fromEntries(foreign.map((name) => [name, NO_ANSWER[name]])));
}

/**
 * The answer after a change by hand. It is the expert's only if they began it from nothing. A
 * model's or the engine's stays theirs, even with its last move unmarked, until it is cleared.
 */
export function byHand(answer, changes) {
  const next = { ...answer, ...changes };
  if (isBorrowed(answer)) return next;
  if (!hasAnswer(next)) return NO_ANSWER;
  return hasAnswer(answer) ? next : { ...next, answerSource: "person" };
}

export const including = (list, ...items) => [...new Set([...(list ?? []), ...items])];
export const without = (list, ...items) => (list ?? []).filter((item) => !items.includes(item));
export const orNull = (list) => (list.length ? list : null);
