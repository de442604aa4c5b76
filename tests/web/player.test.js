import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInThisContext } from "node:vm";

const file = new URL("../../docgen/dicechess_docgen/static/player.js", import.meta.url);
const Player = runInThisContext(`${readFileSync(file, "utf8")}; DiceChessPlayer`);

const START = { pieces: { e1: "K", h1: "R", a2: "P" }, dice: [1, 4, 6] };
const CASTLE = { move: "e1g1", changes: { e1: "", h1: "", g1: "K", f1: "R" }, spends: [4, 6] };
const PUSH = { move: "a2a4", changes: { a2: "", a4: "P" }, spends: [1] };
const ROOK = { move: "f1f8", changes: { f1: "", f8: "R" }, spends: [4] };

function watched() {
  const slid = [];
  return { slid, player: new Player(START, { slide: (move) => slid.push(move) }, () => {}) };
}

test("a frame has the pieces after the steps, and the dice that they spent", () => {
  const pieces = { g1: "K", f1: "R", a2: "P" };
  assert.deepEqual(Player.frameAfter(START, [CASTLE]), { pieces, spent: [1, 2] });
});

test("a move without a die left spends none, and equal dice go one at a time", () => {
  assert.deepEqual(Player.frameAfter(START, [CASTLE, ROOK]).spent, [1, 2]);
  assert.deepEqual(Player.frameAfter({ ...START, dice: [4, 4] }, [CASTLE, ROOK]).spent, [0, 1]);
});

test("after a step back the turn is kept, until another step is played", () => {
  const { player } = watched();
  player.goTo(0, [CASTLE, PUSH]);
  player.play(CASTLE);
  assert.deepEqual(player.steps, [CASTLE, PUSH]);
  player.goTo(0);
  player.play(PUSH);
  assert.deepEqual(player.steps, [PUSH]);
});

test("it never leaves the turn, and slides a piece only forwards", () => {
  const { player, slid } = watched();
  player.goTo(1, [PUSH]);
  for (const at of [2, 0, -1]) player.goTo(at);
  assert.deepEqual([player.at, slid], [0, ["a2a4"]]);
});

test("it plays by itself until the user takes over", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const { player, slid } = watched();
  player.autoplay([CASTLE, PUSH, ROOK]);
  context.mock.timers.runAll();
  assert.deepEqual(slid, ["e1g1"]);
  player.goTo(0);
  context.mock.timers.runAll();
  assert.equal(player.at, 0);
});
