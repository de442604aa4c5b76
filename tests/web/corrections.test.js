import assert from "node:assert/strict";
import { test } from "node:test";
import { Session } from "#model/session.js";
import { answer, draft, entry, SETUP } from "./fixtures.js";

const mark =
  (...moves) =>
  (session) =>
    session.expect({ expectedMoves: moves.length ? moves : null });
const compare = (session) => session.reveal(session.draft, ["expectedMoves"]);
const roll = (die) => (session) => session.editSetup({ dice: [die] });
const undo = (session) => session.undo();
const redo = (session) => session.redo();
const duplicate = (session) => session.detach({});
const open = (fields) => (session) =>
  session.open(entry("a", { draft: draft({ answer: answer({ expectedMoves: ["a2a3"], ...fields }) }) }));
const setClock = (session) => session.editSetup({ clock: 7 });
const count = (session) => session.expect({ expectedTurnCount: 2 });
const compareCount = (session) => session.reveal(session.draft, ["expectedTurnCount"]);
const resumeOldDraft = (session) =>
  session.resume({ revealed: { setup: SETUP, fields: ["expectedMoves"] } });

const [wrong, right] = [mark("a2a3"), mark("a2a3", "a2a4")];
const corrected = open({ answerSource: "person", correctedAfterEngine: true });

const CASES = {
  "a change before comparing": [null, wrong, right, compare],
  "a change after comparing": [true, wrong, compare, right],
  "a change after comparing and setting a clock": [true, wrong, compare, setClock, right],
  "a change to what a release's draft had compared": [true, wrong, resumeOldDraft, right],
  "a change to another field": [null, wrong, compare, count],
  "a change to another field, and a second look": [true, wrong, compare, right, count, compareCount, mark("a2a4")],
  "a change in another position": [null, wrong, compare, roll(2), right],
  "a change in another position, brought back": [true, wrong, compare, roll(2), right, roll(1)],
  "an undo after comparing": [true, right, wrong, compare, undo],
  "a redo after comparing": [true, wrong, right, undo, compare, redo],
  "a correction that is undone": [null, wrong, compare, right, undo],
  "a correction that is taken back by hand": [null, mark("b", "a"), compare, mark(), mark("a", "b")],
  "a correction, and then other dice": [true, wrong, compare, right, roll(2)],
  "a correction, and then a new answer for other dice": [null, wrong, compare, right, roll(2), mark(), wrong],
  "a change to the engine's own answer": [null, open({ answerSource: "engine" }), compare, right],
  "a stored correction that is typed again": [true, corrected, mark(), wrong],
  "a copy of a correction": [true, corrected, duplicate],
  "a copy of a correction, with other dice": [null, corrected, duplicate, roll(2)],
  "a copy of a correction, with its dice again": [true, corrected, duplicate, roll(2), roll(1)],
  "a copy with a correction of its own": [true, corrected, duplicate, roll(2), compare, right],
};

for (const [name, [expected, ...steps]] of Object.entries(CASES)) {
  test(`${name} is ${expected ? "" : "not "}marked as corrected`, () => {
    const session = new Session({}, draft(), async () => ({}));
    for (const step of steps) step(session);
    assert.equal(session.draft.answer.correctedAfterEngine, expected);
  });
}
