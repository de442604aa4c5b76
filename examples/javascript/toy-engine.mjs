// The beginnings of an engine: the first moves for a single die that is not a pawn's.

const STRAIGHT = [[1, 0], [-1, 0], [0, 1], [0, -1]];
const DIAGONAL = [[1, 1], [1, -1], [-1, 1], [-1, -1]];
const JUMPS = [[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]];

const PIECES = {
  n: { steps: JUMPS, reach: 1 },
  b: { steps: DIAGONAL, reach: 7 },
  r: { steps: STRAIGHT, reach: 7 },
  q: { steps: [...STRAIGHT, ...DIAGONAL], reach: 7 },
  k: { steps: [...STRAIGHT, ...DIAGONAL], reach: 1 },
};

const squareName = (file, rank) => "abcdefgh"[file] + (rank + 1);
const isWhite = (piece) => piece === piece.toUpperCase();

export function moves(dfen) {
  const [placement, side, , , , , dice] = dfen.split(" ");
  const kind = PIECES[dice.toLowerCase()];
  if (!kind) return undefined;
  const mover = side === "w" ? dice.toUpperCase() : dice.toLowerCase();
  const board = placement.replace(/\d/g, (empty) => ".".repeat(empty)).split("/").reverse();
  return board.flatMap((row, rank) =>
    [...row].flatMap((piece, file) => (piece === mover ? [...from(board, file, rank, kind)] : [])),
  );
}

function* from(board, file, rank, { steps, reach }) {
  for (const [across, up] of steps) {
    for (let distance = 1; distance <= reach; distance++) {
      const [toFile, toRank] = [file + across * distance, rank + up * distance];
      const found = board[toRank]?.[toFile];
      if (found === undefined) break;
      if (found === "." || isWhite(found) !== isWhite(board[rank][file])) {
        yield squareName(file, rank) + squareName(toFile, toRank);
      }
      if (found !== ".") break;
    }
  }
}
