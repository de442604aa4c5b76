// The note and the two verdicts. An unsent note stays with its scenario while the reviewer browses.
import { el, keyedButton } from "../common/dom.js";

const INVITATION = "A note, which a dispute needs";

/** `judge` is given the verdict and the note. `leave` takes the focus away from the note. */
export function verdictForm(judge, leave) {
  const notes = new Map();
  let subject;
  let disputing = false; // Enter sends a dispute only when the note was asked for by one
  const note = el("textarea", {
    rows: 1,
    "aria-label": "Note",
    oninput: () => notes.set(subject, note.value),
    onkeydown,
  });
  const approve = () => judge("approved", note.value);

  function dispute() {
    if (note.value.trim()) return judge("disputed", note.value);
    disputing = true;
    note.placeholder = "Say what is wrong, then press Enter";
    note.focus();
  }

  function onkeydown(event) {
    if (event.key === "Escape") leave();
    else if (event.key === "Enter" && disputing && !event.shiftKey && !event.isComposing) dispute();
    else return;
    event.preventDefault();
  }

  function turnTo(entry) {
    [subject, disputing] = [entry, false];
    Object.assign(note, { value: notes.get(entry) ?? "", placeholder: INVITATION });
  }

  addEventListener(
    "beforeunload",
    (event) => [...notes.values()].some(Boolean) && event.preventDefault(),
  );
  const root = el(
    "div.stack.foot",
    {},
    note,
    el(
      "div.pair",
      {},
      keyedButton("Dispute", "d", dispute, ".danger"),
      keyedButton("Approve", "a", approve, ".primary"),
    ),
  );
  return { root, approve, dispute, turnTo, sent: (entry) => notes.delete(entry) };
}
