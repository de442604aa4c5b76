// A draft's expectations, under the names that they have in a file, and who is credited for them.
/** @import { Answer, Game } from "./types.js" */
import { equal, including, without } from "./values.js";

/** @type {Answer} */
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
const FIELDS = /** @type {(keyof Answer)[]} */ (Object.keys(NO_ANSWER));
const EXPECTATIONS = without(FIELDS, "answerSource", "correctedAfterEngine");

/** @param {unknown} value */
const sorted = (value) => (Array.isArray(value) ? value.toSorted() : value);

/** The order of a list does not matter. @type {(a: Answer, b: Answer) => (keyof Answer)[]} */
export const differences = (a, b) =>
  EXPECTATIONS.filter((name) => !equal(sorted(a[name]), sorted(b[name])));

/** @param {Answer} answer */
export const hasAnswer = (answer) => differences(answer, NO_ANSWER).length > 0;

/** Perft and capture odds cover every roll, so they need no dice. @param {Answer} answer */
export const needsDice = (answer) =>
  !hasAnswer(answer) || hasAnswer({ ...answer, expectedPerft: {}, expectedCaptureRolls: null, expectedOutcome: null });

/** Whether it is a model's, the engine's, or stored with no author. @param {Answer} answer */
export const hasOtherAuthor = (answer) =>
  answer.answerSource ? answer.answerSource !== "person" : hasAnswer(answer) || "emptied" in answer;

/**
 * Applies the user's edit. The answer is credited to a person only if they began it from nothing.
 * Credits outlast the removal of the last expectation: an answer with no author is then marked
 * `emptied`, to tell it from one that was never begun.
 * @type {(answer: Answer, changes: Partial<Answer>) => Answer}
 */
export function editedByHand(answer, changes) {
  const next = { ...answer, ...changes };
  delete next.emptied;
  if (!hasAnswer(next)) {
    if (hasOtherAuthor(answer)) return next.answerSource ? next : { ...next, emptied: true };
    return next.correctedAfterEngine ? next : NO_ANSWER;
  }
  if (!hasOtherAuthor(answer)) next.answerSource = "person";
  return next;
}

/** Drops the expectations that a game lacks. Returns the same object if there are none.
 * @type {(answer: Answer, game: Game) => Answer} */
export function fitToGame(answer, { expectations }) {
  const foreign = differences(answer, NO_ANSWER).filter((name) => !expectations.includes(name));
  if (!foreign.length) return answer;
  return editedByHand(answer, Object.fromEntries(foreign.map((name) => [name, NO_ANSWER[name]])));
}

/** Lists a turn as legal or illegal, and takes it off the other list.
 * @type {(answer: Answer, turn: string, isLegal: boolean) => Partial<Answer>} */
export function turnListed({ expectedTurns, legalTurns, illegalTurns }, turn, isLegal) {
  if (isLegal) {
    const name = expectedTurns ? "expectedTurns" : "legalTurns";
    const turns = including(expectedTurns ?? legalTurns, turn);
    return { [name]: turns, illegalTurns: without(illegalTurns, turn) };
  }
  return {
    expectedTurns: expectedTurns && without(expectedTurns, turn),
    legalTurns: without(legalTurns, turn),
    illegalTurns: including(illegalTurns, turn),
  };
}

/** Says whether the legal turns that are listed are all there are.
 * @type {(answer: Answer, isComplete: boolean) => Partial<Answer>} */
export function turnsComplete({ legalTurns, expectedTurns }, isComplete) {
  const turns = including(legalTurns, ...(expectedTurns ?? []));
  return { expectedTurns: isComplete ? turns : null, legalTurns: isComplete ? [] : turns };
}
