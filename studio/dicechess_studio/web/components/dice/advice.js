// A bot's suggestion, and the chance that the king falls after it.
import { ask } from "../../backend/api.js";
import { el, fill } from "../dom.js";
import { turnChip } from "../turn-chips.js";
import { SIDES } from "../words.js";

export function advicePanel(stage) {
  const body = el("div.stack");
  let shownFor;

  async function show(setup) {
    if (shownFor === setup) return;
    shownFor = setup;
    fill(body, el("p.quiet", {}, "Thinking…"));
    const advice = await ask("advise", { setup }).catch((error) => error);
    if (shownFor !== setup) return;
    if (advice instanceof Error) shownFor = null;
    if (advice instanceof Error) return fill(body, el("p.quiet", {}, advice.message));
    const chip = turnChip(advice.turn, {
      tone: "hint",
      replay: (turn) => stage.replay(turn, "hint"),
    });
    fill(
      body,
      el("p", {}, `The ${advice.bot} bot suggests `, chip),
      risk(advice, SIDES[setup.side]),
    );
  }

  return {
    root: el("section.advice", {}, el("h3.label", {}, "What would a bot play?"), body),
    show,
  };
}

function risk({ capturesKing, fatalRolls, rolls }, mover) {
  if (capturesKing) return el("p", {}, "That takes the king and wins.");
  const percent = `${Number(((100 * fatalRolls) / rolls).toFixed(1))}%`;
  return el(
    "p",
    {},
    `Chance that ${mover}’s king falls next turn: `,
    el("strong", {}, percent),
    el("span.quiet", {}, ` (${fatalRolls} of ${rolls} rolls)`),
  );
}
