// The expected results so far, each of which can be replayed or removed.
import { ask } from "../../backend/api.js";
import { el } from "../../components/dom.js";
import { resultRows } from "../../components/turn-chips.js";

/** `expect` is given the change to the answer. */
export function resultList(results, stage, expect) {
  const entries = Object.entries(results);
  const remove = (turn) =>
    expect({ expectedResults: Object.fromEntries(entries.filter(([other]) => other !== turn)) });
  async function replay(turn) {
    const result = await ask("result", { setup: stage.setup, turn, dfen: results[turn] });
    await stage.replay(turn, "legal", { result });
  }
  return (
    entries.length > 0 && [
      el("h3.label", {}, "Expected results"),
      resultRows(results, { remove, replay }),
    ]
  );
}
