// The two-dice game on chess.js, which refuses positions that it finds invalid.
// With the argument "bug", doubles do not move the king.

import { createInterface } from "node:readline";
import { Chess } from "chess.js";

const hasBug = process.argv[2] === "bug";

function allows(dice, move) {
  if (dice[0] === dice[1] && !(hasBug && move.piece === "k")) return true;
  return dice.includes(move.piece) || (move.san.startsWith("O-O") && dice.includes("r"));
}

function answer({ op, dfen, variant }) {
  if (variant || op !== "moves") return { unsupported: true };
  const fields = dfen.split(" ");
  const board = new Chess(fields.slice(0, 6).join(" "));
  const moves = board.moves({ verbose: true }).filter((m) => allows(fields[6].toLowerCase(), m));
  return { moves: moves.map((move) => move.lan) };
}

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  let reply;
  try {
    reply = answer(request);
  } catch (error) {
    reply = { error: error.message };
  }
  console.log(JSON.stringify({ id: request.id, ...reply }));
}
