// "Send my changes": three ways out of the browser, and where the changes should go.
/** @import { ChangeStore } from "../../model/change-store.js" */
/** @import { Changes } from "../../model/changes.js" */
import { SITE } from "../../backend/storage.js";
import { choose } from "../../components/dialog.js";
import { button, el } from "../../components/dom.js";
import { counted } from "../../components/words.js";
import {
  allOf,
  changesFile,
  forMessages,
  isUnsent,
  sendableBy,
  withUpdates,
} from "../../model/changes.js";
import { askReviewer, knownReviewer } from "../review/reviewer.js";

export const SAFARI_CLEARS = "Safari clears unsent work after a week without a visit.";

/** A page cannot find out whether this worked. @param {File} file */
export function download(file) {
  const href = URL.createObjectURL(file);
  el("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {{ builtFrom?: object, sendTo: string, maxBytes: number }} built
 * @param {ChangeStore} kept */
export async function send(built, kept) {
  const by =
    knownReviewer() ??
    kept.current.verdicts.at(-1)?.review.by ??
    (await askReviewer("Who is sending?"));
  if (!by) return;
  const current = sendableBy(kept.current, by);
  const others = kept.current.verdicts.length - current.verdicts.length;
  const sender = { by, site: SITE.href, builtFrom: built.builtFrom, now: new Date() };
  const { name, text } = changesFile(current, sender);
  const file = new File([text], name, { type: "application/json" });
  /** @param {boolean} isUnconfirmed */
  const mark = (isUnconfirmed) => {
    const unsent = allOf(current).filter(isUnsent);
    const fields = { isSent: true, isUnconfirmed };
    kept.update((changes) => withUpdates(changes, unsent.map((change) => [change, fields])));
  };
  mark(true);
  download(file);
  const body = [
    el(
      "p",
      {},
      "This browser was asked to download ",
      el("code", {}, name),
      `, which holds ${contentsOf(current)}. If no file appeared, use another way below.`,
    ),
    waysOut(file, text),
    el("p", {}, whereTo(built.sendTo)),
    others > 0 &&
      el(
        "p.note.caution",
        {},
        `It leaves out ${counted(others, "verdict")} given under another name than ${by}. `,
        "To send those, change the name in the review queue and send again.",
      ),
    file.size > built.maxBytes &&
      el("p.note.bad", {}, "It is too large to merge. Discard changes that you sent earlier."),
    el(
      "p.quiet",
      {},
      "Your changes stay in this browser until the site has them, and sending them twice does no ",
      `harm. ${SAFARI_CLEARS}`,
    ),
  ];
  const choices = [{ label: "I have sent it" }];
  if (await choose({ title: "Now send your changes", body, choices, cancel: "Close" })) mark(false);
}

/** @param {Changes} changes */
const contentsOf = ({ edits, verdicts }) =>
  [
    edits.length && counted(edits.length, "scenario"),
    verdicts.length && counted(verdicts.length, "verdict"),
  ]
    .filter(Boolean)
    .join(" and ") || "nothing";

/** @param {File} file @param {string} text */
function waysOut(file, text) {
  const outcome = el("p.quiet", { role: "status" });
  const message = forMessages(text);
  const attributes = { readonly: true, hidden: true, "aria-label": "Your changes as text" };
  const box = el("textarea.pasted", attributes, message);

  async function copy() {
    try {
      await navigator.clipboard.writeText(message);
      outcome.textContent = "Copied. Paste all of it into a message.";
    } catch {
      outcome.textContent = "This browser would not copy it. Copy all of this text yourself.";
      box.hidden = false;
      box.focus();
      box.select();
    }
  }

  async function share() {
    // Browsers share text files, but not JSON.
    const files = [new File([text], file.name.replace(/json$/, "txt"), { type: "text/plain" })];
    try {
      await navigator.share(navigator.canShare?.({ files }) ? { files } : { text: message });
      outcome.textContent = "Handed to the app that you chose.";
    } catch {
      outcome.textContent = "It was not shared.";
    }
  }

  const buttons = [
    "share" in navigator && button("Share", share),
    button("Copy as text", copy),
    button("Download again", () => download(file)),
  ];
  return [el("div.row", {}, buttons), outcome, box];
}

/** @param {string} sendTo */
function whereTo(sendTo) {
  if (!sendTo) return "Send it to whoever gave you this site’s address.";
  const mailbox = sendTo.match(/^(?:mailto:)?([^\s@:/?]+@[^\s@:/?]+)$/)?.[1];
  const href = mailbox
    ? `mailto:${mailbox}?subject=Dice%20Chess%20changes`
    : /^https?:\/\/\S+$/.test(sendTo) && sendTo;
  const place = href
    ? el("a", { href, target: "_blank", rel: "noopener" }, mailbox ?? sendTo)
    : sendTo;
  return [mailbox ? "Send it by email to " : "Send it to ", place];
}
