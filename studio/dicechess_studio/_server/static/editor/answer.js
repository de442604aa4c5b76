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
  answerSource: null,
};

const EXPECTATIONS = Object.keys(NO_ANSWER).filter((name) => name !== "answerSource");

const given = (answer) =>
  EXPECTATIONS.filter((name) => JSON.stringify(answer[name]) !== JSON.stringify(NO_ANSWER[name]));

export const hasAnswer = (answer) => given(answer).length > 0;

/** The answer without whatever a game cannot expect. It is the same object if all of it fits. */
export function fitted(answer, { expectations }) {
  const foreign = given(answer).filter((name) => !expectations.includes(name));
  if (!foreign.length) return answer;
  return byHand(answer, Object.fromEntries(foreign.map((name) => [name, NO_ANSWER[name]])));
}

/**
 * The answer after a change by hand. An answer that the engine had a part in stays the engine's
 * until it is cleared. One from a model becomes the expert's once they rework its moves, but not
 * when they only add a turn.
 */
export function byHand(answer, changes) {
  const next = { ...answer, ...changes };
  if (!hasAnswer(next)) return NO_ANSWER;
  const theirs =
    !hasAnswer(answer) || ("expectedMoves" in changes && answer.answerSource !== "engine");
  return theirs ? { ...next, answerSource: "person" } : next;
}

export const including = (list, ...items) => [...new Set([...(list ?? []), ...items])];
export const without = (list, ...items) => (list ?? []).filter((item) => !items.includes(item));
export const orNull = (list) => (list.length ? list : null);
