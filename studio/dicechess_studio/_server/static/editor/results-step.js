// Step 3 in classical chess: the outcome, the position after a move, and perft counts.
// The engine is not asked.
import { choosePromotion, reachesFarRank } from "../board/promotion.js";
import { ask, inOrder } from "../common/api.js";
import { el, group, labelled, refill, setValue } from "../common/dom.js";
import { OUTCOMES } from "../common/words.js";
import { byHand } from "./answer.js";
import { moveEntry, typedMoves } from "./move-entry.js";
import { askResult } from "./result-dialog.js";
import { resultList } from "./result-list.js";

const DEPTHS = [1, 2, 3, 4, 5, 6];

export function resultsStep({ session, stage, redraw }) {
  let played = null; // the board after a move, while its result is asked for
  const queue = inOrder();
  const answer = () => session.draft.answer;
  const pieces = () => session.draft.setup.pieces;
  const expect = (changes, kind) => session.edit({ answer: byHand(answer(), changes) }, kind);

  async function addResult(move) {
    const { setup } = session.draft;
    const { frames } = await ask("act-out", { setup, turn: move });
    played = { ...frames.at(-1), marks: [{ move, tone: "hint" }] };
    stage.endReplay();
    redraw();
    try {
      const fen = await askResult(setup, move, played.pieces);
      if (fen) expect({ expectedResults: { ...answer().expectedResults, [move]: fen } });
    } finally {
      played = null;
      redraw();
    }
  }

  const enter = (from, to) =>
    queue(async () => {
      const [piece, move] = [pieces()[from], from + to];
      const promotes = reachesFarRank(piece, to);
      const suffix = promotes ? await choosePromotion(session.draft.setup, piece, move) : "";
      if (suffix !== null) await addResult(move + suffix);
    });

  function expectCount(depth, { value, validity }) {
    if (!validity.valid) return;
    const expectedPerft = { ...answer().expectedPerft, [depth]: Number(value) };
    if (!value) delete expectedPerft[depth];
    expect({ expectedPerft }, `perft ${depth}`);
  }

  const outcome = el(
    "select",
    { onchange: () => expect({ expectedOutcome: outcome.value || null }) },
    el("option", { value: "" }, "Not checked"),
    Object.entries(OUTCOMES).map(([value, words]) => el("option", { value }, words)),
  );
  const counts = DEPTHS.map((depth) =>
    el("input", { type: "number", min: 0, oninput: ({ target }) => expectCount(depth, target) }),
  );
  const entry = moveEntry({ pieces, enter, redraw });
  const list = el("div.stack.answer");
  const below = el("p.hint", {}, "Play a move to say what position it leaves.");
  const panel = [
    el("p.lead", {}, "This step is optional. Only what you fill in is checked."),
    labelled("Outcome", outcome),
    group(
      "The position after a move",
      typedMoves("Type a move", "Play it, or type it: e2e4", (moves) =>
        Promise.all(moves.map((move) => queue(() => addResult(move)))),
      ),
    ),
    list,
    group(
      "Perft",
      el("p.quiet", {}, "The number of legal sequences of moves of each length."),
      el(
        "div.depths",
        {},
        counts.map((input, i) => labelled(`Depth ${DEPTHS[i]}`, input)),
      ),
    ),
  ];

  function update() {
    const { expectedOutcome, expectedResults, expectedPerft } = answer();
    setValue(outcome, expectedOutcome ?? "");
    refill(list, expectedResults, () => resultList(expectedResults, stage, expect));
    counts.forEach((input, i) => setValue(input, expectedPerft[DEPTHS[i]] ?? ""));
    return { ...played, below, selected: entry.selected, hands: entry.hands };
  }

  return { name: "Results", heading: "What else should hold?", needsPosition: true, panel, update };
}
