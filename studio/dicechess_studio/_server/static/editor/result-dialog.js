// Asks what a turn leaves behind. The fields start as they were before it, for the expert to change.
import { ask, Refusal } from "../common/api.js";
import { choose } from "../common/dialog.js";
import { el } from "../common/dom.js";
import { turnName } from "../common/words.js";
import { rightsControls } from "./rights.js";

/** The DFEN after the turn, or null. */
export async function askResult(before, turn, pieces) {
  let setup = { ...before, pieces, side: before.side === "w" ? "b" : "w", enPassant: [], dice: [] };
  let described;
  const dfen = el("samp");
  const rights = rightsControls((changes) => describe({ ...setup, ...changes }));

  async function describe(next) {
    setup = next;
    described = ask("position", { setup });
    const position = await described;
    if (position.problem) throw new Refusal(`that does not end in a position: ${position.problem}`);
    if (setup !== next) return;
    rights.update(setup, position.choices);
    dfen.textContent = position.dfen;
  }

  await describe(setup);
  const agreed = await choose({
    title: `The position after ${turnName(turn)}`,
    body: [
      el(
        "p.lead",
        {},
        "The pieces stand as you played them. Set the rest to what should be left behind.",
      ),
      rights.root,
      dfen,
    ],
    choices: [{ label: "Add the result" }],
  });
  return agreed && (await described).dfen;
}
