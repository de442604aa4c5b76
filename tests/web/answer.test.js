import assert from "node:assert/strict";
import { test } from "node:test";
import * as answers from "#model/answer.js";
import { answer } from "./fixtures.js";

const { editedByHand, fitToGame, hasAnswer, needsDice, NO_ANSWER } = answers;
const moves = (...list) => ({ expectedMoves: list.length ? list : null });
const credits = ({ answerSource, correctedAfterEngine }) => [answerSource, correctedAfterEngine];

test("a pass and a count of zero are answers, and credits alone are not", () => {
  assert.equal(hasAnswer(answer({ expectedMoves: [] })), true);
  assert.equal(hasAnswer(answer({ expectedTurnCount: 0 })), true);
  assert.equal(hasAnswer(answer({ answerSource: "model" })), false);
});

test("only perft and capture odds can do without dice", () => {
  const counts = { expectedPerft: { 1: 5 }, expectedCaptureRolls: 0 };
  assert.equal(needsDice(answer(counts)), false);
  assert.equal(needsDice(answer({ ...counts, ...moves("a2a3") })), true);
  assert.equal(needsDice(NO_ANSWER), true);
});

test("an answer begun from nothing is a person's until it is empty again", () => {
  const begun = editedByHand(NO_ANSWER, moves("a2a3"));
  assert.deepEqual(credits(begun), ["person", null]);
  assert.deepEqual(editedByHand(begun, moves()), NO_ANSWER);
});

for (const source of ["model", "engine", null]) {
  test(`an answer by ${source ?? "nobody"} keeps its credit when it is emptied and retyped`, () => {
    const original = answer({ ...moves("a2a3"), answerSource: source });
    assert.deepEqual(editedByHand(editedByHand(original, moves()), moves("a2a3")), original);
  });
}

test("a correction is remembered while the answer is empty", () => {
  const mine = answer({ ...moves("a2a3"), answerSource: "person", correctedAfterEngine: true });
  assert.deepEqual(editedByHand(editedByHand(mine, moves()), moves("a2a3")), mine);
});

test("another game keeps the expectations that it has", () => {
  const mine = answer({ ...moves("a2a3"), expectedTurnCount: 2, answerSource: "person" });
  const game = (...expectations) => ({ expectations });
  assert.deepEqual(fitToGame(mine, game("expectedMoves")), { ...mine, expectedTurnCount: null });
  assert.equal(fitToGame(mine, game("expectedMoves", "expectedTurnCount")), mine);
});

test("a turn is never listed as both legal and illegal", () => {
  let current = NO_ANSWER;
  const lists = (change, ...values) => {
    current = editedByHand(current, change(current, ...values));
    return [current.expectedTurns, current.legalTurns, current.illegalTurns];
  };
  assert.deepEqual(lists(answers.turnListed, "a2a3", false), [null, [], ["a2a3"]]);
  assert.deepEqual(lists(answers.turnListed, "a2a3", true), [null, ["a2a3"], []]);
  assert.deepEqual(lists(answers.turnsComplete, true), [["a2a3"], [], []]);
  assert.deepEqual(lists(answers.turnListed, "a2a4", true), [["a2a3", "a2a4"], [], []]);
  assert.deepEqual(lists(answers.turnListed, "a2a3", false), [["a2a4"], [], ["a2a3"]]);
  assert.deepEqual(lists(answers.turnsComplete, false), [null, ["a2a4"], ["a2a3"]]);
});
