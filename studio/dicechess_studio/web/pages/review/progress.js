// How far this reviewer has come.
import { el, fill } from "../../components/dom.js";
import { isCore, isJudgedBy } from "./items.js";

export function progressLine() {
  const root = el("p.quiet.progress");

  function update(name, items, isCorePending) {
    const count = (list) => [list.filter((item) => isJudgedBy(name, item)).length, list.length];
    const [core, all] = [count(items.filter(isCore)), count(items)];
    const [value, max] = core[0] < core[1] ? core : all;
    fill(
      root,
      max > 0 && el("progress", { value, max, "aria-label": "Progress" }),
      `${all.join(" of ")} judged`,
      isCorePending && " · still working out the core",
      !isCorePending &&
        core[1] > 0 &&
        (core[0] < core[1] ? ` · ${core.join(" of ")} in the core` : " · the core is done"),
    );
  }

  return { root, update };
}
