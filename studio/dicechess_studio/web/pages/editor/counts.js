// The expectations that are numbers: turns, perft, and the throws that take the king.
import { countBox } from "../../components/count-box.js";
import { el, group } from "../../components/dom.js";
import { allThrows } from "../../components/words.js";
import { withKey } from "../../model/values.js";

const PLACE = 2; // of the step that has them

/** Text that is no number is a loose end, so that it cannot be saved unnoticed. */
function box(session, label, { value, changes, max }) {
  const { root, show } = countBox(label, {
    max,
    change: (count) => session.expect(changes(count), label),
    refuse: (text) =>
      session.hold(
        label,
        text && { value: text, place: PLACE, words: `“${text}” cannot be a count (${label}).` },
      ),
  });
  return { root, update: () => show(value(), session.loose[label]?.value ?? "") };
}

const single = (session, name, label, max) =>
  box(session, label, {
    max,
    value: () => session.draft.answer[name],
    changes: (count) => ({ [name]: count }),
  });

export const turnCount = (session) =>
  single(session, "expectedTurnCount", "Number of legal turns, if you have counted them");

export const captureThrows = (session) =>
  single(session, "expectedCaptureRolls", `Throws, of ${allThrows()}, that can take the king`, allThrows());

export function perftBoxes(session, deepest, words) {
  const counts = () => session.draft.answer.expectedPerft;
  const boxes = Array.from({ length: deepest }, (_, i) => String(i + 1)).map((depth) =>
    box(session, `Depth ${depth}`, {
      value: () => counts()[depth] ?? null,
      changes: (count) => ({ expectedPerft: withKey(counts(), depth, count) }),
    }),
  );
  const grid = el(
    "div.depths",
    {},
    boxes.map(({ root }) => root),
  );
  return {
    root: group("Perft", el("p.quiet", {}, words), grid),
    update: () => boxes.forEach(({ update }) => update()),
  };
}
