// Values and stand-ins that the model's tests share.
import { readFileSync } from "node:fs";
import { NO_ANSWER } from "#model/answer.js";
import { blankDraft } from "#model/session.js";

export const NOW = Date.parse("2027-02-01T12:00:00Z");

/** A JSON file, by its path under tests/. */
export const testData = (path) => JSON.parse(readFileSync(new URL(`../${path}`, import.meta.url)));

export const SETUP = {
  variant: "dice",
  pieces: { e8: "k", a2: "P", e1: "K" },
  side: "w",
  castling: [],
  enPassant: [],
  clock: 0,
  number: 1,
  dice: [1],
};

export const answer = (fields) => ({ ...NO_ANSWER, ...fields });
export const draft = (fields) => ({ ...blankDraft(SETUP), ...fields });

export const review = (by, verdict, fields) => ({
  by,
  on: "2027-01-01T10:00:00Z",
  verdict,
  digest: "current",
  ...fields,
});

export const entry = (id, fields) => ({
  suite: "suite.json",
  id,
  title: `The ${id}`,
  tags: [],
  digest: "current",
  reviewState: "unreviewed",
  standing: [],
  core: false,
  statements: [],
  mirror: null,
  ...fields,
});

/** The model's Store. */
export function memoryStore(texts = new Map()) {
  return {
    read: (name) => JSON.parse(texts.get(name) ?? "null"),
    write(name, data) {
      if (data === null) texts.delete(name);
      else texts.set(name, JSON.stringify(data));
      return true;
    },
    names: (prefix) => [...texts.keys()].filter((name) => name.startsWith(prefix)),
  };
}

/** A browser's localStorage, which can be made full. */
export class FakeStorage extends Map {
  isFull = false;
  getItem = (key) => this.get(key) ?? null;
  removeItem = (key) => this.delete(key);

  setItem(key, text) {
    if (this.isFull) throw new DOMException("full", "QuotaExceededError");
    this.set(key, text);
  }
}
