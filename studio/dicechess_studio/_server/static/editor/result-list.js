// The expected results so far, each of which can be replayed or removed.
import { ask } from "../common/api.js";
import { el } from "../common/dom.js";
import { resultRows } from "../common/turn-chips.js";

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
