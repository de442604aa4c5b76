import assert from "node:assert/strict";
import { test } from "node:test";
import { Note } from "#model/note.js";
import { entry, memoryStore } from "./fixtures.js";

const texts = (note) => [note.textFor("approved"), note.textFor("disputed")];

test("a dispute's note never goes on an approval, even on a later visit", () => {
  const store = memoryStore();
  new Note(store, entry("a")).write("The rook is pinned", true);
  assert.deepEqual(texts(new Note(store, entry("a"))), ["", "The rook is pinned"]);
  assert.deepEqual(texts(new Note(store, entry("b"))), ["", ""]);
});

test("an ordinary note goes on either verdict, and an empty one is not stored", () => {
  const store = memoryStore();
  const note = new Note(store, entry("a"));
  note.write("Checked twice", false);
  assert.deepEqual(texts(note), ["Checked twice", "Checked twice"]);
  note.write("", false);
  assert.deepEqual(store.names(""), []);
});
