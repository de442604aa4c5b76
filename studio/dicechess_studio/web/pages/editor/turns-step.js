// Step 3 in Dice Chess: playing whole turns, and saying what is expected of them. The engine is not asked.
import { ask } from "../../backend/api.js";
import { button, checkbox, el, refill } from "../../components/dom.js";
import { oneAtATime } from "../../components/double-click.js";
import { moveNames } from "../../components/move-names.js";
import { tell } from "../../components/notices.js";
import { turnChips } from "../../components/turn-chips.js";
import { turnListed, turnsComplete } from "../../model/answer.js";
import { orNull, without } from "../../model/values.js";
import { captureThrows, perftBoxes, turnCount } from "./counts.js";
import { typedEnd } from "./loose-ends.js";
import { moveEntry, typedMoves } from "./move-entry.js";
import { outcomeChoice } from "./outcome.js";
import { playedTurn } from "./played-turn.js";
import { askResult } from "./result-dialog.js";
import { resultList } from "./result-list.js";

export function turnsStep({ session, stage, redraw }) {
  const turn = playedTurn(session, redraw);
  const alone = oneAtATime();
  const answer = () => session.draft.answer;
  const expect = (changes) => session.expect(changes);
  const played = () => turn.moves() ?? [];
  const { frame } = turn;

  function play(moves) {
    stage.endReplay();
    turn.play(moves);
  }

  const enter = (move) => play([...played(), move]);

  /** `changesFor` gives the answer's changes for the turn played, or nothing to carry on with it. */
  const add = (changesFor) =>
    alone(async () => {
      if (!turn.moves()) return tell("Play a turn first, or press Pass.");
      const changes = await changesFor(played().join(" "));
      if (!changes) return;
      expect(changes);
      play(null);
    });

  const asLegal = (turn) => turnListed(answer(), turn, true);
  const asIllegal = (turn) => turnListed(answer(), turn, false);
  async function asResult(moves) {
    const { setup } = session.draft;
    const dfen = await askResult(setup, await ask("act-out", { setup, turn: moves }));
    return dfen && { expectedResults: { ...answer().expectedResults, [moves]: dfen } };
  }

  const complete = checkbox("These are all the legal turns", (on) =>
    expect(turnsComplete(answer(), on)),
  );
  const [count, throws] = [turnCount(session), captureThrows(session)];
  const perft = perftBoxes(session, 3, "The number of sequences of whole turns of each length.");
  const counts = el(
    "details",
    {},
    el("summary", {}, "Perft and capture odds"),
    el("div.stack", {}, el("p.quiet", {}, "These need no dice."), throws.root, perft.root),
  );
  const typed = typedMoves(
    "Type a turn",
    "Or type a turn: e4 Nf3",
    (moves) => play([...played(), ...moves]),
    { setup: () => session.draft.setup, played, end: typedEnd(session, "typed turn", 2) },
  );
  const entry = moveEntry({ pieces: () => frame().pieces, enter, redraw, session });
  const [progress, lists] = [
    el("p.played-turn", { "aria-live": "polite" }),
    el("div.stack.answer"),
  ];
  const takeBack = button("Take back", () => play(orNull(played().slice(0, -1))), ".link");
  const pass = button("Pass", () => play([]), ".link");
  const below = el("p.hint", {}, "Play the moves of one turn, legal or not.");
  const turns = el(
    "div.stack",
    {},
    el("p.lead", {}, "This step is optional. Play a whole turn on the board, then say what it is."),
    el(
      "div.inset.stack",
      {},
      el("div.row.apart", {}, progress, el("div.row", {}, pass, takeBack)),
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
    typed,
    count.root,
  );
  const outcome = outcomeChoice(session, ["none", "checkmate", "stalemate"]);
  const hasMate = session.library.games.dice.expectations.includes("expectedOutcome");
  const panel = [turns, ...(hasMate ? [outcome.root] : []), counts];

  async function offer(text) {
    const body = { moves: text.split("_"), setup: session.draft.setup, inTurn: true };
    play((await ask("read-moves", body)).moves);
  }

  function arrive() {
    const { expectedPerft, expectedCaptureRolls } = answer();
    const isGiven = expectedCaptureRolls !== null || Object.keys(expectedPerft).length > 0;
    counts.open ||= isGiven || turns.hidden || counts.querySelector("[aria-invalid=true]");
  }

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
    refill(progress, turn.moves(), () =>
      played().length
        ? moveNames(played()).map((name) => el("code", {}, name))
        : el("span.quiet", {}, turn.moves() ? "A pass" : "No move yet"),
    );
    refill(lists, answer(), () => [
      turnList("expectedTurns", "All legal turns", "legal"),
      turnList("legalTurns", "Legal turns", "legal"),
      turnList("illegalTurns", "Illegal turns", "forbidden"),
      resultList(answer().expectedResults, stage, expect),
    ]);
    [pass.hidden, takeBack.hidden] = [Boolean(turn.moves()), !turn.moves()];
    turns.hidden = !session.draft.setup.dice.length;
    complete.input.checked = answer().expectedTurns !== null;
    complete.root.hidden = !complete.input.checked && !answer().legalTurns.length;
    for (const part of [count, throws, perft, typed, outcome]) part.update();
    if (turns.hidden) return {};
    const marks = played().map((move) => ({ move, tone: "hint" }));
    return { ...frame(), below, marks, ...entry };
  }

  return {
    name: "Turns",
    heading: "Play whole turns",
    needsPosition: true,
    needsDice: () => false,
    isOptional: true,
    panel,
    update,
    arrive,
    offer,
  };
}
