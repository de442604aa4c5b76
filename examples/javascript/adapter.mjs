// Puts a JavaScript engine under test:
//
//     dicechess check --engine "node adapter.mjs my-engine.mjs"
//
// The engine's module exports any of these. Each may be async, and may return undefined for a
// position that it does not handle.
//
//     moves(dfen)        -> ["e2e4", ...]
//     turns(dfen)        -> [["e2e4", "g1f3"], ...]
//     apply(dfen, turn)  -> the DFEN after the turn; throws if the turn is illegal
//
// Requests about classical chess, which have a "variant", are answered as unsupported.

import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const REPLY_KEYS = { moves: "moves", turns: "turns", apply: "dfen" };

console.log = console.info = console.debug = console.error; // standard output is for replies

const [path] = process.argv.slice(2);
const loaded = await import(path ? pathToFileURL(path) : "./toy-engine.mjs");
const engine = loaded.default ?? loaded;

async function answer({ op, dfen, turn, variant }) {
  if (variant || !Object.hasOwn(REPLY_KEYS, op)) return { unsupported: true };
  try {
    const value = await engine[op]?.(dfen, turn);
    return value === undefined ? { unsupported: true } : { [REPLY_KEYS[op]]: value };
  } catch (error) {
    console.error(error);
    return { error: String(error) };
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  process.stdout.write(JSON.stringify({ id: request.id, ...(await answer(request)) }) + "\n");
}
