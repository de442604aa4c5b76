// Runs exported scenarios under node:test, with no Python:
//
//     ENGINE=my-engine.mjs REQUESTS=requests.jsonl node --test scenarios.test.mjs
//
// `dicechess export` writes requests.jsonl, and a published catalog offers it. The engine's module
// is as adapter.mjs describes. What it does not export, or answers with undefined, is skipped.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

const { ENGINE, REQUESTS = "requests.jsonl" } = process.env;
const loaded = await import(ENGINE ? pathToFileURL(ENGINE) : "./toy-engine.mjs");
const engine = loaded.default ?? loaded;

const REFUSED = Symbol("the engine refused the turn");
const KING_CAPTURE = "king-capture"; // what `results` may answer in place of a list

const spelt = (turns) => turns.map((turn) => turn.join(" ")).sort();
const withoutPass = (turns) => (turns.length === 1 && turns[0].length === 0 ? [] : turns);
const withPass = (turns) => spelt(turns.length ? turns : [[]]);

// How an answer is held to each key of "expect".
const CHECKS = {
  moves: (answer, moves) => assert.deepEqual([...answer].sort(), [...moves].sort()),
  turns: (answer, turns) => assert.deepEqual(withPass(answer), withPass(turns)),
  count: (answer, count) =>
    assert.equal(Array.isArray(answer) ? withoutPass(answer).length : answer, count),
  includes: (answer, turns) => assert.deepEqual(among(answer, turns), spelt(turns)),
  excludes: (answer, turns) => assert.deepEqual(among(answer, turns), []),
  legal: (answer, legal) => assert.equal(answer !== REFUSED, legal),
  dfen: (answer, dfen, { orDfen }) => answer === orDfen || assert.equal(answer, dfen),
  orDfen: () => {},
  boards: (answer, boards, _, dfen) =>
    answer === KING_CAPTURE || assert.deepEqual(boardsOf(answer, boards, dfen), boards),
  reaches: (answer, dfens) =>
    answer === KING_CAPTURE ||
    assert.deepEqual(dfens.filter((dfen) => !positions(answer).includes(dfen)), []),
  kingCapture: (answer, isPossible) => assert.ok(isPossible || answer !== KING_CAPTURE),
  perft: (answer, count) => assert.equal(answer, count),
  captureRolls: (answer, count) => assert.equal(answer, count),
  outcome: (answer, outcome) => assert.equal(answer, outcome),
};

const positions = (results) => [...results].map((entry) => entry.dfen ?? entry);
const boardOf = (dfen) => dfen.split(" ")[0];

function boardsOf(results, expected, dfen) {
  const boards = new Set(positions(results).map(boardOf));
  if (expected.length === 0) boards.delete(boardOf(dfen)); // the position after a pass
  return [...boards].sort();
}

function among(answer, turns) {
  const given = new Set(withPass(answer));
  return spelt(turns).filter((turn) => given.has(turn));
}

async function ask({ op, variant, dfen, turn, depth }) {
  try {
    return await (variant ? engine[variant] : engine)?.[op]?.(dfen, turn ?? depth);
  } catch (error) {
    if (op === "apply") return REFUSED;
    throw error;
  }
}

let answered = 0;
for (const line of readFileSync(REQUESTS, "utf8").trim().split("\n")) {
  const { version, expect, scenario, ...request } = JSON.parse(line);
  assert.equal(version, 1, "this runner reads version 1");
  const question = [request.op, ...(request.turn ?? []), request.depth ?? ""].join(" ").trim();
  test(`${scenario.title}: ${question} [${request.dfen}]`, async (context) => {
    const answer = await ask(request);
    if (answer === undefined) return context.skip();
    answered += 1;
    for (const [key, value] of Object.entries(expect)) {
      CHECKS[key](answer, value, expect, request.dfen);
    }
    // Under house rules that ignore some bookkeeping, a position need only match a pattern.
    for (const pattern of answer === KING_CAPTURE ? [] : (request.patterns ?? [])) {
      const given = request.op === "apply" ? [answer] : positions(answer);
      assert.ok(given.some((dfen) => new RegExp(pattern).test(dfen)), `no position is ${pattern}`);
    }
  });
}

test("the engine answered something", () => assert.ok(answered > 0));
