// Draws marks over the board, in a space of 100 units a square. A mark is { move, tone }.
import { svg } from "../dom.js";
import { placeOf } from "./geometry.js";

const MOST_ARROWS = 10; // more than this hide one another and the pieces

export function drawMarks(marks, { pieces, flipped, selected }) {
  const distinct = [
    ...new Map(marks.map((mark) => [mark.move.slice(0, 4) + mark.tone, mark])).values(),
  ];
  const centre = (square) => placeOf(square, flipped).map((step) => step * 100 + 50);
  const crowded = (tone) => distinct.filter((mark) => mark.tone === tone).length > MOST_ARROWS;
  const drawn = distinct.map(({ move, tone }) => {
    const [from, to] = [move.slice(0, 2), move.slice(2, 4)];
    const [start, end, own] = [centre(from), centre(to), from === selected];
    const length = Math.hypot(end[0] - start[0], end[1] - start[1]);
    const leaps = /k/i.test(pieces[from] ?? "") && length === 200 && start[1] === end[1];
    const shape =
      own || crowded(tone)
        ? dot(end, to in pieces)
        : (leaps ? arch : arrow)(start, end, to in pieces);
    return {
      length,
      mark: svg("g", { class: `mark ${tone} ${selected && !own ? "faint" : ""}` }, ...shape),
    };
  });
  return drawn.sort((a, b) => b.length - a.length).map(({ mark }) => mark); // a long arrow would hide a short one
}

/** A king's two steps leap, or they would be lost among the other moves along the rank. */
function arch([x, y], [toX]) {
  const transform = `translate(${x} ${y}) scale(${Math.sign(toX - x)} ${y < 100 ? -1 : 1})`;
  return [
    svg("path", { transform, class: "leap", d: "M18-40C44-186 200-186 200-42" }),
    svg("path", { transform, d: "M200-12l-20-32h40z" }),
  ];
}

const dot = ([cx, cy], occupied) => [
  svg("circle", occupied ? { cx, cy, r: 44, class: "ring" } : { cx, cy, r: 15 }),
];

function arrow([x, y], [toX, toY], occupied) {
  const tip = Math.hypot(toX - x, toY - y) + (occupied ? -12 : 8);
  const transform = `translate(${x} ${y}) rotate(${(Math.atan2(toY - y, toX - x) * 180) / Math.PI})`;
  return [svg("path", { transform, d: `M30-6H${tip - 32}v-14L${tip} 0l-32 20V6H30z` })];
}
