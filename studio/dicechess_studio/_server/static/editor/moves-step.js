// Step 2: the expert marks the first moves that they hold to be legal. The engine is not asked.
import { choosePromotions, reachesFarRank } from "../board/promotion.js";
import { button, checkbox, el, refill } from "../common/dom.js";
import { movesByPiece } from "../common/turn-chips.js";
import { counted, isClassic, noMove } from "../common/words.js";
import { byHand, including, orNull, without } from "./answer.js";
import { moveEntry, typedMoves } from "./move-entry.js";

export function movesStep({ session, redraw }) {
  const pieces = () => session.draft.setup.pieces;
  const marked = () => session.draft.answer.expectedMoves ?? [];
  const expect = (expectedMoves) =>
    session.edit({ answer: byHand(session.draft.answer, { expectedMoves }) });
  const mark = (moves) => expect(orNull([...moves].sort()));

  async function toggle(from, to) {
    const move = from + to;
    const present = marked().filter((other) => other.startsWith(move));
    let suffixes = present.length ? [] : [""];
    if (reachesFarRank(pieces()[from], to)) {
      suffixes = await choosePromotions(
        session.draft.setup,
        pieces()[from],
        move,
        present.map((other) => other.slice(4)),
      );
    }
    if (suffixes)
      mark(including(without(marked(), ...present), ...suffixes.map((suffix) => move + suffix)));
  }

  const entry = moveEntry({ pieces, enter: toggle, redraw, sticky: true });
  const pass = checkbox("", (on) => expect(on ? [] : null));
  const list = el("div.stack.answer");
  const below = el("p.hint");
  const lead = el("p.lead");
  const panel = [
    lead,
    list,
    pass.root,
    typedMoves("Type moves", "Or type moves: e2e4 b7b8q", (moves) =>
      mark(including(marked(), ...moves)),
    ),
  ];

  const listed = (moves) => [
    el(
      "div.row.apart",
      {},
      el("h3.label", {}, `${counted(moves.length, "move")} marked`),
      button("Clear", () => mark([]), ".link"),
    ),
    movesByPiece(moves, pieces(), { remove: (move) => mark(without(marked(), move)) }),
  ];

  function update() {
    const [moves, { setup }] = [marked(), session.draft];
    const wanted = isClassic(setup) ? "legal move" : "move that a legal turn can begin with";
    lead.textContent = `Mark every ${wanted}. The engine’s answer stays hidden until you compare.`;
    pass.root.lastChild.textContent = noMove(setup);
    pass.input.checked = session.draft.answer.expectedMoves?.length === 0;
    refill(list, [moves, pieces()], () =>
      moves.length ? listed(moves) : el("p.empty", {}, "No moves marked yet"),
    );
    below.textContent = entry.selected
      ? `Tap each square that ${entry.selected} may go to. Tap it again to unmark it.`
      : "Tap a piece and then its squares, or drag it.";
    return {
      below,
      marks: moves.map((move) => ({ move, tone: "legal" })),
      selected: entry.selected,
      hands: entry.hands,
    };
  }

  return {
    name: "Moves",
    get heading() {
      return `Which ${isClassic(session.draft.setup) ? "moves" : "first moves"} are legal?`;
    },
    needsPosition: true,
    panel,
    update,
  };
}
