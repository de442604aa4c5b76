// The note and the two verdicts. An unsent note stays with its scenario while the reviewer browses.
import { el, keyedButton } from "../../components/dom.js";
import { store } from "../../backend/storage.js";

const INVITATION = "A note, which a dispute needs";

/** `judge` is given the verdict and the note. `leave` takes the focus away from the note. */
export function verdictForm(judge, leave) {
  const nameOf = ({ suite, id }) => `note.${suite}/${id}`;
  let subject;
  let disputing = false; // Enter sends a dispute only when the note was asked for by one
  let forDispute = false; // such a note is never attached to an approval
  let isKept = true;
  const note = el("textarea", {
    rows: 1,
    "aria-label": "Note",
    oninput: () => keepNote(disputing),
    onkeydown,
  });
  const approve = () => judge("approved", forDispute ? "" : note.value);

  function keepNote(isForDispute) {
    forDispute = isForDispute;
    if (subject)
      isKept = store.write(nameOf(subject), note.value ? { text: note.value, forDispute } : null);
  }

  function cancel() {
    keepNote(true);
    [disputing, note.placeholder] = [false, INVITATION];
    leave();
  }

  function dispute() {
    keepNote(true);
    if (note.value.trim()) return judge("disputed", note.value);
    disputing = true;
    note.placeholder = "Say what is wrong, then press Enter";
    note.focus();
  }

  function onkeydown(event) {
    if (event.key === "Escape") cancel();
    else if (event.key === "Enter" && disputing && !event.shiftKey && !event.isComposing) dispute();
    else return;
    event.preventDefault();
  }

  function turnTo(entry) {
    const kept = store.read(nameOf(entry));
    [subject, disputing, forDispute] = [entry, false, kept?.forDispute];
    Object.assign(note, { value: kept?.text ?? "", placeholder: INVITATION });
  }

  addEventListener("beforeunload", (event) => isKept || event.preventDefault());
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
  return {
    root,
    approve,
    dispute,
    turnTo,
    isLeftOver: () => forDispute && Boolean(note.value.trim()),
    sent: (entry) => store.write(nameOf(entry), null),
  };
}
