// Puts a JavaScript engine under test:
//
//     dicechess check --engine "node adapter.mjs my-engine.mjs"
//
// The engine's module exports any of these. Each may be async, and may return undefined for a
// position that it does not handle. That fails the run until --update-known records it.
//
//     moves(dfen)        -> ["e2e4", ...]
//     turns(dfen)        -> [["e2e4", "g1f3"], ...]
//     apply(dfen, turn)  -> the DFEN after the turn; throws if the turn is illegal
//     results(dfen)      -> the DFENs after the legal turns, for an engine that knows no moves
//     perft(dfen, depth), captureRolls(dfen) -> a number
//     best(dfen, { seed, seconds, nodes })   -> a turn, for dicechess arena
//
// For the other games it may export objects of such functions, as `dice960` and `classic`.

import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const OPS = ["moves", "turns", "apply", "count", "results", "perft", "captureRolls", "outcome", "best"];
const REPLY_KEYS = { apply: "dfen", best: "turn" }; // any other answer goes under its op's name

console.log = console.info = console.debug = console.error; // standard output is for replies

const [path] = process.argv.slice(2);
const loaded = await import(path ? pathToFileURL(path) : "./toy-engine.mjs");
const engine = loaded.default ?? loaded;

async function answer({ op, dfen, turn, depth, variant, seed, seconds, nodes }) {
  const game = variant ? engine[variant] : engine;
  if (!OPS.includes(op)) return { unsupported: true };
  try {
    const value = await game?.[op]?.(dfen, op === "best" ? { seed, seconds, nodes } : (turn ?? depth));
    if (value === undefined) return { unsupported: true };
    return { [REPLY_KEYS[op] ?? op]: value instanceof Set ? [...value] : value };
  } catch (error) {
    console.error(error);
    return { error: String(error) };
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  process.stdout.write(JSON.stringify({ id: request.id, ...(await answer(request)) }) + "\n");
}
