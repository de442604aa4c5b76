// Step 2: the expert marks the first moves that they hold to be legal. The engine is not asked.
import { choosePromotions, reachesFarRank } from "../../components/board/promotion.js";
import { button, checkbox, el, refill } from "../../components/dom.js";
import { movesByPiece } from "../../components/turn-chips.js";
import { counted, isClassic, noMove } from "../../components/words.js";
import { hasOtherAuthor, NO_ANSWER } from "../../model/answer.js";
import { including, orNull, without } from "../../model/values.js";
import { typedEnd } from "./loose-ends.js";
import { moveEntry, typedMoves } from "./move-entry.js";

const WHOSE = { model: "a model’s", engine: "the engine’s" };

export function movesStep({ session, redraw }) {
  const pieces = () => session.draft.setup.pieces;
  const marked = () => session.draft.answer.expectedMoves ?? [];
  const expect = (expectedMoves) => session.expect({ expectedMoves });
  const mark = (moves) => expect(orNull([...moves].sort()));

  async function toggle(move) {
    const [from, to] = [move.slice(0, 2), move.slice(2)];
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

  const setup = () => session.draft.setup;
  const entry = moveEntry({ pieces, enter: toggle, redraw, sticky: true, setup });
  const pass = checkbox("", (on) => expect(on ? [] : null));
  const list = el("div.stack.answer");
  const below = el("p.hint");
  const lead = el("p.lead");
  const typed = typedMoves(
    "Type moves",
    "Or type moves: Nf3 e4 O-O",
    (moves) => mark(including(marked(), ...moves)),
    { setup, end: typedEnd(session, "typed moves", 1) },
  );
  const restart = () => session.edit({ answer: NO_ANSWER });
  const credit = el("span");
  const borrowed = el("p.quiet", {}, credit, button("Clear it and give my own", restart, ".link"));
  const panel = [lead, list, pass.root, typed, borrowed];

  const listed = (moves) => [
    el(
      "div.row.apart",
      {},
      el("h3.label", {}, `${counted(moves.length, "move")} marked`),
      button("Clear", () => session.clearMoves(), ".link"),
    ),
    movesByPiece(moves, pieces(), { remove: (move) => mark(without(marked(), move)) }),
  ];

  function update() {
    const [moves, { setup }] = [marked(), session.draft];
    const wanted = isClassic(setup) ? "legal move" : "move that a legal turn can begin with";
    lead.textContent = `Mark every ${wanted}. The engine’s answer stays hidden until you compare.`;
    const { answer } = session.draft;
    borrowed.hidden = !hasOtherAuthor(answer);
    credit.textContent = `This answer stays ${WHOSE[answer.answerSource] ?? "without an author"} when you change it.`;
    typed.update();
    pass.root.lastChild.textContent = noMove(setup);
    pass.input.checked = session.draft.answer.expectedMoves?.length === 0;
    refill(list, [moves, pieces()], () =>
      moves.length ? listed(moves) : el("p.empty", {}, "No moves marked yet"),
    );
    below.textContent = entry.selected
      ? `Tap each square that ${entry.selected} may go to. Tap it again to unmark it.`
      : "Tap a piece and then its squares, or drag it.";
    if (setup.variant === "dice960" && /k/i.test(pieces()[entry.selected] ?? ""))
      below.textContent =
        "Tap each square that the king may go to. To castle, drag it onto its rook.";
    return { below, marks: moves.map((move) => ({ move, tone: "legal" })), ...entry };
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
