// The expected results so far, each of which can be replayed or removed.
import { ask } from "../../backend/api.js";
import { el } from "../../components/dom.js";
import { resultRows } from "../../components/turn-chips.js";
import { withKey } from "../../model/values.js";

/** `expect` is given the change to the answer. */
export function resultList(results, stage, expect) {
  const remove = (turn) => expect({ expectedResults: withKey(results, turn, null) });
  async function replay(turn) {
    const result = await ask("result", { setup: stage.setup, turn, dfen: results[turn] });
    await stage.replay(turn, "legal", { result });
  }
  return (
    Object.keys(results).length > 0 && [
      el("h3.label", {}, "Expected results"),
      resultRows(results, { remove, replay }),
    ]
  );
}
