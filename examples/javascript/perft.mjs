// A perft script for chess.js: dicechess check --perft-script "node perft.mjs"
import { Chess } from "chess.js";

const [depth, fen, moves = ""] = process.argv.slice(2);
const chess = new Chess(fen);
for (const move of moves.split(" ").filter(Boolean)) chess.move(move);

let total = 0;
for (const move of chess.moves({ verbose: true })) {
  chess.move(move);
  const count = Number(depth) > 1 ? chess.perft(Number(depth) - 1) : 1;
  chess.undo();
  total += count;
  console.log(`${move.lan} ${count}`);
}
console.log(`\n${total}`);
