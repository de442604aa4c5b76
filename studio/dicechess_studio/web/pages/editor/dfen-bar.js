// Below the board: the position as text, which may be edited, and remarks on it.
import { ask } from "../../backend/api.js";
import { el, refill, setValue } from "../../components/dom.js";
import { isClassic, sentence } from "../../components/words.js";

/** `operation` reads the text, and `onread` is given its reply, or the `problem`. */
export function dfenBar(session, { operation = "read-dfen", onread } = {}) {
  let typed = null; // { setup, problem, warnings }: the box is left alone while the board is that setup
  let pending = null;
  let voids; // those of the setup before the typing began, which may pass through a text without them
  const input = el("textarea", {
    id: "dfen",
    rows: 1,
    spellcheck: "false",
    autocapitalize: "off",
    oninput: read,
    onblur: update,
    onkeydown: (event) => event.key === "Enter" && event.preventDefault(),
  });
  const label = el("label.label", { for: "dfen" });
  const remarks = el("div.stack.remarks", { "aria-live": "polite" });

  async function read() {
    const dfen = (pending = input.value);
    const { variant } = session.draft.setup;
    if (!typed) voids = session.draft.setup.void;
    const reply = await ask(operation, { dfen, variant, void: voids }).catch((error) => ({
      problem: error.message,
    }));
    if (pending !== dfen) return;
    if (reply.setup) session.edit({ setup: reply.setup }, "dfen");
    [typed, pending] = [{ ...reply, setup: session.draft.setup }, null];
    onread?.(reply);
    update();
  }

  function update() {
    const { position, draft } = session;
    if (typed?.setup !== draft.setup) typed = null;
    const keepsText =
      pending !== null || typed?.problem || (typed && document.activeElement === input);
    if (!keepsText && position.setup === draft.setup) setValue(input, position.written ?? position.dfen ?? "");
    const problem = typed?.problem ?? position.problem;
    input.setAttribute("aria-invalid", Boolean(problem));
    label.textContent = isClassic(draft.setup) ? "FEN" : "DFEN";
    refill(remarks, [problem, typed?.warnings], () => [
      problem && el("p.note.bad", {}, sentence(problem)),
      typed?.warnings?.map((warning) => el("p.note.caution", {}, sentence(warning))),
    ]);
  }

  return {
    root: el("div.dfen-bar", {}, label, input),
    remarks,
    update,
    /** Lets the board's position take the place of text that cannot be read. */
    dropProblem: () => typed?.problem && (typed = null),
    /** Why the text in the box is not the position on the board, if it is not. */
    problem: () => typed?.problem,
  };
}
