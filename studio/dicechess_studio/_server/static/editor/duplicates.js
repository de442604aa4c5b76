// Warns when another scenario has the same position and dice.
import { editorLink } from "../common/api.js";
import { el, refill } from "../common/dom.js";

export function duplicateWarning(session) {
  const root = el("div.stack", { "aria-live": "polite" });

  function update(wanted) {
    const { position, stored } = session;
    const isOther = ({ suite, id }) => suite !== stored?.suite || id !== stored?.id;
    const [first, ...more] = wanted ? (position.duplicates ?? []).filter(isOther) : [];
    refill(
      root,
      [first, more.length],
      () =>
        first &&
        el(
          "p.note.caution",
          {},
          "Same position and dice as ",
          el("a", { href: editorLink(first), target: "_blank" }, first.title),
          more.length > 0 && ` and ${more.length} more`,
        ),
    );
  }

  return { root, update };
}
