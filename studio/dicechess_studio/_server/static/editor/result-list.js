// The expected results so far, each of which can be replayed or removed.
import { el } from "../common/dom.js";
import { resultRows } from "../common/turn-chips.js";

/** `expect` is given the change to the answer. */
export function resultList(results, stage, expect) {
  const entries = Object.entries(results);
  const remove = (turn) =>
    expect({ expectedResults: Object.fromEntries(entries.filter(([other]) => other !== turn)) });
  return (
    entries.length > 0 && [
      el("h3.label", {}, "Expected results"),
      resultRows(results, { remove, replay: (turn) => stage.replay(turn) }),
    ]
  );
}
