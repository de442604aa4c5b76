// The choice of how the game has ended, in a game that has mate.
import { el, labelled, setValue } from "../../components/dom.js";
import { OUTCOMES } from "../../components/words.js";

/** @param {import("../../model/session.js").Session} session */
export function outcomeChoice(session, outcomes = Object.keys(OUTCOMES)) {
  const select = el(
    "select",
    { onchange: () => session.expect({ expectedOutcome: select.value || null }) },
    el("option", { value: "" }, "Not checked"),
    outcomes.map((value) => el("option", { value }, OUTCOMES[value])),
  );
  return {
    root: labelled("Outcome", select),
    update: () => setValue(select, session.draft.answer.expectedOutcome ?? ""),
  };
}
