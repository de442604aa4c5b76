// Expected results, each drawn from the position that is stored, with what differs from before.
import { el } from "../../components/dom.js";
import { turnChip } from "../../components/turn-chips.js";
import { rightsInWords, SIDES } from "../../components/words.js";

const MOST_DRAWN = 40;

const fields = (setup) => ({
  "To move": SIDES[setup.side],
  Castling: rightsInWords(setup),
  "En passant": setup.enPassant.join(", ") || "none",
  Clock: String(setup.clock),
  Move: String(setup.number),
});

function changes(before, after) {
  const was = fields(before);
  return Object.entries(fields(after)).map(([name, value]) =>
    el(
      "li",
      {},
      `${name}: `,
      value === was[name] ? value : [el("mark", {}, value), ` (was ${was[name]})`],
    ),
  );
}

export function drawnResults(results, before, stage) {
  return results.map((result, place) => {
    const { turn, dfen, setup, changed, astray } = result;
    const flipped = before.side === "b";
    return el(
      "div.beside-diagram",
      {},
      place < MOST_DRAWN && DiceChessBoard.diagram({ pieces: setup.pieces, flipped, changed, astray }),
      el(
        "div.stack",
        {},
        el("p", {}, turnChip(turn, { replay: () => stage.replay(turn, "legal", { result }) })),
        el("ul.fields", {}, changes(before, setup)),
      ),
      astray.length > 0 &&
        el(
          "p.note.bad",
          {},
          `The stored position is not what these moves leave on ${astray.join(", ")}.`,
        ),
      el("samp", {}, dfen),
    );
  });
}
