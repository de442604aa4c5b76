// Someone else changed the same scenario. Neither version is ever written over.
import { ask, editorLink } from "../common/api.js";
import { choose } from "../common/dialog.js";
import { el } from "../common/dom.js";
import { isClassic, OUTCOMES, perftCounts, turnName } from "../common/words.js";

const listed = (turns) => (turns ? turns.map(turnName).join(", ") : "");

const facts = ({ title, description, tags, setup, answer }, dfen) => ({
  Title: title,
  Description: description,
  Tags: tags.join(", "),
  Game: isClassic(setup) ? "Classical chess" : "Dice Chess",
  Position: dfen,
  Moves: answer.expectedMoves?.length === 0 ? "none" : listed(answer.expectedMoves),
  "All turns": listed(answer.expectedTurns),
  "Number of turns": String(answer.expectedTurnCount ?? ""),
  "Legal turns": listed(answer.legalTurns),
  "Illegal turns": listed(answer.illegalTurns),
  Results: Object.entries(answer.expectedResults)
    .map(([turn, after]) => `${turnName(turn)}: ${after}`)
    .join("; "),
  Outcome: OUTCOMES[answer.expectedOutcome] ?? "",
  Perft: perftCounts(answer.expectedPerft),
});

async function sideBySide(draft, theirs) {
  const { dfen } = await ask("position", { setup: draft.setup });
  const [mine, filed] = [facts(draft, dfen), facts(theirs.draft, theirs.dfen)];
  const row = (name) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, name),
      el("td", {}, mine[name]),
      el("td", {}, filed[name]),
    );
  const link = el("a", { href: editorLink(theirs), target: "_blank" }, "In the file");
  return el(
    "table",
    {},
    el("tr", {}, el("td"), el("th", { scope: "col" }, "Yours"), el("th", { scope: "col" }, link)),
    Object.keys(mine)
      .filter((name) => mine[name] !== filed[name])
      .map(row),
  );
}

/** Whether to save the draft as a scenario of its own. `theirs` is null if the original is gone. */
export async function keepBoth(draft, theirs) {
  const words = theirs
    ? "Another tab or program changed it after you opened it. Keeping both leaves that version as it is, and saves yours as a new scenario."
    : "Another tab or program removed, moved or rewrote it after you opened it. You can save yours as a new scenario.";
  return choose({
    title: "This scenario has changed in its file",
    body: [el("p", {}, words), theirs && (await sideBySide(draft, theirs))],
    choices: [{ label: theirs ? "Keep both" : "Save mine as new" }],
    cancel: "Keep editing",
    style: ".wide",
  });
}
