// Warns when another scenario has the same position, and any dice.
import { editorLink } from "../../components/links.js";
import { el, refill } from "../../components/dom.js";
import { failsBadges } from "../../components/failing.js";
import { isClassic } from "../../components/words.js";
import { sameScenario } from "../../model/values.js";

export function duplicateWarning(session) {
  const root = el("div.stack", { "aria-live": "polite" });

  function update(wanted) {
    const { position, stored } = session;
    const isOther = (other) => !sameScenario(other, stored);
    const [first, ...more] = wanted ? (position.duplicates ?? []).filter(isOther) : [];
    refill(
      root,
      [first, more.length],
      () =>
        first &&
        el(
          "p.note.caution",
          {},
          isClassic(session.draft.setup) ? "Same position as " : "Same position and dice as ",
          el("a", { href: editorLink(first), target: "_blank" }, first.title),
          " ",
          failsBadges([first]),
          more.length > 0 && ` and ${more.length} more`,
        ),
    );
  }

  return { root, update };
}
