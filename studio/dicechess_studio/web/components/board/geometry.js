// Where squares are on the screen. Columns and rows run from 0 at the top left.

const FILES = "abcdefgh";

export function squareAt(column, row, flipped) {
  if (column < 0 || column > 7 || row < 0 || row > 7) return null;
  return flipped ? FILES[7 - column] + (row + 1) : FILES[column] + (8 - row);
}

export function placeOf(square, flipped) {
  const [file, rank] = [FILES.indexOf(square[0]), Number(square[1]) - 1];
  return flipped ? [7 - file, rank] : [file, 7 - rank];
}
