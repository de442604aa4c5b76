// Asks what a turn leaves behind. The clocks start worked out, and the rest as it was before.
import { ask, Refusal } from "../../backend/api.js";
import { choose } from "../../components/dialog.js";
import { el } from "../../components/dom.js";
import { turnText } from "../../components/move-names.js";
import { rightsControls } from "./rights.js";

/** The DFEN after the turn, or null. */
export async function askResult(before, { turn, steps, clocks }) {
  const { pieces } = DiceChessPlayer.frameAfter(before, steps);
  const side = before.side === "w" ? "b" : "w";
  let setup = { ...before, ...clocks, pieces, side, enPassant: [], dice: [], void: [] };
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

  async function check() {
    if (document.querySelector("dialog [aria-invalid=true]"))
      throw new Refusal("A clock must be a whole number.");
    await describe(setup);
  }

  await describe(setup);
  const agreed = await choose({
    title: `The position after ${turnText(turn)}`,
    body: [
      el(
        "p.lead",
        {},
        "The pieces stand as you played them, and the clocks are worked out. Set the castling rights and targets that should be left behind.",
      ),
      rights.root,
      dfen,
    ],
    choices: [{ label: "Add the result", check }],
  });
  return agreed && (await described).dfen;
}
