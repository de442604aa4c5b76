// The note and the two verdicts. An unsent note stays with its scenario while the reviewer browses.
/** @import { ScenarioRef } from "../../model/types.js" */
import { store } from "../../backend/storage.js";
import { warnUnless } from "../../backend/visit.js";
import { el, keyedButton } from "../../components/dom.js";
import { Note } from "../../model/note.js";

const PLACEHOLDER = "A note, which a dispute needs";

/** @param {(verdict: string, note: Note) => unknown} judge
 * @param {() => void} leave Takes the focus away from the note. */
export function verdictForm(judge, leave) {
  /** @type {Note | undefined} */
  let note;
  let disputing = false; // Enter sends a dispute only after Dispute asked for the note
  let isStored = true;
  const box = el("textarea", { rows: 1, "aria-label": "Note", onkeydown });
  box.oninput = () => void keep(disputing);
  /** @param {boolean} forDispute */
  const keep = (forDispute) => (unkept.hidden = isStored = note?.write(box.value, forDispute) ?? true);
  const approve = () => note && judge("approved", note);

  function dispute() {
    keep(true);
    if (note?.text.trim()) return judge("disputed", note);
    [disputing, box.placeholder] = [true, "Say what is wrong, then press Enter"];
    box.focus();
  }

  function cancel() {
    keep(true);
    [disputing, box.placeholder] = [false, PLACEHOLDER];
    leave();
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key === "Escape") cancel();
    else if (event.key === "Enter" && disputing && !event.shiftKey && !event.isComposing) dispute();
    else return;
    event.preventDefault();
  }

  /** @param {ScenarioRef} scenario */
  function turnTo(scenario) {
    [note, disputing] = [new Note(store, scenario), false];
    [box.value, box.placeholder] = [note.text, PLACEHOLDER];
  }

  /** Until the next scenario is shown, a note would be kept for the last one.
   * @param {boolean} isBusy */
  const setBusy = (isBusy) => void (box.readOnly = isBusy);

  /** After an answer to the reviewer's own dispute, the verdicts are named for what they do to it.
   * @param {boolean} isAnswered */
  function setAnswered(isAnswered) {
    const labels = isAnswered ? ["Reopen", "Accept"] : ["Dispute", "Approve"];
    buttons.forEach((button, i) => (button.childNodes[0].textContent = labels[i]));
  }

  warnUnless(() => isStored);
  const unkept = el("p.problem", { hidden: true }, "This browser cannot keep the note if you leave.");
  const buttons = [
    keyedButton("Dispute", "d", dispute, ".danger"),
    keyedButton("Approve", "a", approve, ".primary"),
  ];
  const root = el("div.stack.foot", {}, box, unkept, el("div.pair", {}, buttons));
  return { root, approve, dispute, turnTo, setBusy, setAnswered };
}
