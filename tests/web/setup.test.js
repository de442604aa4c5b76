import assert from "node:assert/strict";
import { test } from "node:test";
import { editedSetup, inOtherGame, samePosition, startSetup } from "#model/setup.js";
import { SETUP } from "./fixtures.js";

test("Chess960 names rights by their files, and other games keep only the corners", () => {
  const start = { ...SETUP, castling: [..."KQkq"] };
  assert.deepEqual(startSetup({ start }, "dice960").castling, [..."HAha"]);
  const shuffled = { ...SETUP, variant: "dice960", castling: [..."HBa"], void: ["H", "e6"] };
  const usual = inOtherGame(shuffled, "dice", { hasDice: true }, []);
  assert.deepEqual([usual.castling, usual.void], [[..."Kq"], ["K", "e6"]]);
});

test("classical chess has no dice, and one possible en passant square", () => {
  const setup = { ...SETUP, enPassant: ["a6", "c6", "e6"] };
  const { dice, enPassant } = inOtherGame(setup, "classic", { hasDice: false }, ["c6", "e6"]);
  assert.deepEqual([dice, enPassant], [[], ["c6"]]);
});

test("a void right stays void until it is unticked", () => {
  const setup = { ...SETUP, castling: ["K"], void: ["K"] };
  assert.deepEqual(editedSetup(setup, { clock: 3 }).void, ["K"]);
  assert.deepEqual(editedSetup(setup, { castling: [] }), SETUP);
});

test("clocks and the order of entry do not make another position, but dice do", () => {
  const pieces = { e1: "K", e8: "k", a2: "P" };
  assert.equal(samePosition(SETUP, { ...SETUP, pieces, clock: 9, number: 9 }), true);
  assert.equal(samePosition(SETUP, { ...SETUP, dice: [2] }), false);
});
