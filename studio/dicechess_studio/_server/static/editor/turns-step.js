// Step 3 in Dice Chess: playing whole turns, and saying what is expected of them. The engine is not asked.
import { choosePromotion, reachesFarRank } from "../board/promotion.js";
import { ask, inOrder } from "../common/api.js";
import { button, checkbox, el, labelled, refill, setValue } from "../common/dom.js";
import { turnChips } from "../common/turn-chips.js";
import { byHand, including, orNull, without } from "./answer.js";
import { moveEntry, typedMoves } from "./move-entry.js";
import { askResult } from "./result-dialog.js";
import { resultList } from "./result-list.js";

export function turnsStep({ session, stage, redraw }) {
  let acted = null; // the turn in progress, as the server acted it out
  const queue = inOrder();
  const answer = () => session.draft.answer;
  const expect = (changes, kind) => session.edit({ answer: byHand(answer(), changes) }, kind);
  const current = () => (acted?.setup === session.draft.setup ? acted : null);
  const played = () => current()?.moves ?? [];
  const frame = () => current()?.frames.at(-1) ?? { pieces: session.draft.setup.pieces };

  async function play(moves) {
    const { setup } = session.draft;
    acted = { ...(await ask("act-out", { setup, turn: moves.join(" ") })), setup };
    stage.endReplay();
    redraw();
  }

  const enter = (from, to) =>
    queue(async () => {
      const piece = frame().pieces[from];
      const { setup } = session.draft;
      const suffix = reachesFarRank(piece, to)
        ? await choosePromotion(setup, piece, from + to)
        : "";
      if (suffix !== null) await play([...played(), from + to + suffix]);
    });

  /** `changesFor` gives the answer's changes for the turn played, or nothing to carry on with it. */
  const add = (changesFor) => () =>
    queue(async () => {
      const changes = await changesFor(played().join(" "));
      if (!changes) return;
      acted = null;
      expect(changes);
      redraw();
    });

  const legalList = () => (answer().expectedTurns ? "expectedTurns" : "legalTurns");
  const asLegal = (turn) => ({
    [legalList()]: including(answer()[legalList()], turn),
    illegalTurns: without(answer().illegalTurns, turn),
  });
  const asIllegal = (turn) => ({
    legalTurns: without(answer().legalTurns, turn),
    expectedTurns: answer().expectedTurns && without(answer().expectedTurns, turn),
    illegalTurns: including(answer().illegalTurns, turn),
  });
  async function asResult(turn) {
    const dfen = await askResult(session.draft.setup, turn, frame().pieces);
    return dfen && { expectedResults: { ...answer().expectedResults, [turn]: dfen } };
  }

  const complete = checkbox("These are all the legal turns", (on) => {
    const turns = including(answer().legalTurns, ...(answer().expectedTurns ?? []));
    expect({ expectedTurns: on ? turns : null, legalTurns: on ? [] : turns });
  });
  const count = el("input", {
    type: "number",
    min: 0,
    placeholder: "not checked",
    oninput: () =>
      count.validity.valid &&
      expect({ expectedTurnCount: count.value ? Number(count.value) : null }, "count"),
  });
  const entry = moveEntry({ pieces: () => frame().pieces, enter, redraw });
  const [progress, lists] = [
    el("p.played-turn", { "aria-live": "polite" }),
    el("div.stack.answer"),
  ];
  const takeBack = button("Take back", () => queue(() => play(played().slice(0, -1))), ".link");
  const below = el("p.hint", {}, "Play the moves of one turn, legal or not.");
  const panel = [
    el("p.lead", {}, "This step is optional. Play a whole turn on the board, then say what it is."),
    el(
      "div.inset.stack",
      {},
      el("div.row.apart", {}, progress, takeBack),
      el(
        "div.verdicts",
        { role: "group", "aria-label": "Add the turn as" },
        button("Legal turn", add(asLegal), ".good"),
        button("Illegal turn", add(asIllegal), ".danger"),
        button("Expected result…", add(asResult)),
      ),
    ),
    lists,
    complete.root,
    typedMoves("Type a turn", "Or type a turn: e2e4 g1f3", (moves) =>
      queue(() => play([...played(), ...moves])),
    ),
    labelled("Number of legal turns, if you have counted them", count),
  ];

  function turnList(name, heading, tone) {
    const turns = answer()[name];
    const remove = (turn) =>
      expect({
        [name]: name === "expectedTurns" ? orNull(without(turns, turn)) : without(turns, turn),
      });
    return (
      turns?.length > 0 && [
        el("h3.label", {}, heading),
        turnChips(turns, { tone, remove, replay: (turn) => stage.replay(turn, tone) }),
      ]
    );
  }

  function update() {
    refill(progress, played(), () =>
      played().length
        ? played().map((move) => el("code", {}, move))
        : el("span.quiet", {}, "No move yet, which is a pass"),
    );
    refill(lists, answer(), () => [
      turnList("expectedTurns", "All legal turns", "legal"),
      turnList("legalTurns", "Legal turns", "legal"),
      turnList("illegalTurns", "Illegal turns", "forbidden"),
      resultList(answer().expectedResults, stage, expect),
    ]);
    takeBack.disabled = !played().length;
    complete.input.checked = answer().expectedTurns !== null;
    complete.root.hidden = !complete.input.checked && !answer().legalTurns.length;
    setValue(count, answer().expectedTurnCount ?? "");
    const marks = played().map((move) => ({ move, tone: "hint" }));
    return { ...frame(), below, marks, selected: entry.selected, hands: entry.hands };
  }

  return { name: "Turns", heading: "Play whole turns", needsPosition: true, panel, update };
}
