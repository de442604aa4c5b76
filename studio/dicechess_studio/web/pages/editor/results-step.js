// Step 3 in classical chess: the outcome, the position after a move, and perft counts.
// The engine is not asked.
import { ask } from "../../backend/api.js";
import { inOrder } from "../../components/double-click.js";
import { el, group, refill } from "../../components/dom.js";
import { perftBoxes } from "./counts.js";
import { typedEnd } from "./loose-ends.js";
import { moveEntry, typedMoves } from "./move-entry.js";
import { outcomeChoice } from "./outcome.js";
import { askResult } from "./result-dialog.js";
import { resultList } from "./result-list.js";

export function resultsStep({ session, stage, redraw }) {
  let played = null; // the board after a move, while its result is asked for
  const queue = inOrder();
  const answer = () => session.draft.answer;
  const pieces = () => session.draft.setup.pieces;
  const expect = (changes) => session.expect(changes);

  async function addResult(move) {
    const { setup } = session.draft;
    const acted = await ask("act-out", { setup, turn: move });
    played = { ...DiceChessPlayer.frameAfter(setup, acted.steps), marks: [{ move, tone: "hint" }] };
    stage.endReplay();
    redraw();
    try {
      const fen = await askResult(setup, acted);
      if (fen) expect({ expectedResults: { ...answer().expectedResults, [acted.turn]: fen } });
    } finally {
      played = null;
      redraw();
    }
  }

  const outcome = outcomeChoice(session);
  const perft = perftBoxes(session, 6, "The number of legal sequences of moves of each length.");
  const offer = (move) => queue(() => addResult(move));
  const typed = typedMoves(
    "Type a move",
    "Play it, or type it: Nf3",
    (moves) => Promise.all(moves.map(offer)),
    { setup: () => session.draft.setup, end: typedEnd(session, "typed turn", 2) },
  );
  const entry = moveEntry({ pieces, enter: offer, redraw, session });
  const list = el("div.stack.answer");
  const below = el("p.hint", {}, "Play a move to say what position it leaves.");
  const panel = [
    el("p.lead", {}, "This step is optional. Only what you fill in is checked."),
    outcome.root,
    group("The position after a move", typed),
    list,
    perft.root,
  ];

  function update() {
    const { expectedResults } = answer();
    outcome.update();
    refill(list, expectedResults, () => resultList(expectedResults, stage, expect));
    perft.update();
    typed.update();
    return { ...played, below, ...entry };
  }

  return {
    name: "Results",
    heading: "What else should hold?",
    needsPosition: true,
    isOptional: true,
    panel,
    update,
    offer,
  };
}
