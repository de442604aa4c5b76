// What was typed or played but never added to the answer. None of it is dropped without a word.
import { choose } from "../../components/dialog.js";
import { button, el, refill } from "../../components/dom.js";
import { moveName } from "../../components/move-names.js";
import { tell } from "../../components/notices.js";

const elsewhere = (session, place) =>
  Object.entries(session.loose).filter(([, end]) => end.place !== place);

/** A played turn is held as its moves, which are named in the reader's notation. */
const told = ({ words, value }) =>
  Array.isArray(value) && value.length
    ? ["The turn ", moveName(value.join(" ")), " was played but not added."]
    : words;

/** A reminder of those outside the open step. `open` goes to a step by its place. */
export function looseEnds(session, open) {
  const root = el("div.stack");
  const reminder = ([name, end]) =>
    el(
      "p.note.caution",
      {},
      told(end),
      " ",
      button("Go to it", () => open(end.place), ".small"),
      " ",
      button("Discard", () => session.hold(name, null), ".small"),
    );

  function update(place) {
    const ends = elsewhere(session, place);
    refill(root, ends, () => ends.map(reminder));
  }

  /** On a phone the reminder is out of sight. */
  function mention(left) {
    const end = Object.values(session.loose).find(({ place }) => place === left);
    if (end && root.getBoundingClientRect().top > innerHeight) tell(end.words);
  }

  return { root, update, mention };
}

/** Whether to go on with a save. If there are loose ends, the expert agrees to drop them first. */
export async function dropLooseEnds(session, dfenProblem) {
  const ends = Object.entries(session.loose);
  if (dfenProblem) ends.push(["", { words: `The typed position was not taken: ${dfenProblem}.` }]);
  if (!ends.length) return true;
  const agreed = await choose({
    title: "Not everything is in the scenario",
    body: ends.map(([, end]) => el("p", {}, told(end))),
    choices: [{ label: "Save without it", style: "" }],
    cancel: "Keep editing",
  });
  if (agreed) for (const [name] of ends) session.hold(name, null);
  return agreed;
}

/** Keeps the text of a box for moves as a loose end of the step at `place`. */
export const typedEnd = (session, name, place) => ({
  text: () => session.loose[name]?.value ?? "",
  hold: (value) =>
    session.hold(
      name,
      value.trim() && { value, place, words: `“${value}” was typed but not entered.` },
    ),
});
