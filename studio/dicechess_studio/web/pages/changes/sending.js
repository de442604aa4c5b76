// "Send my changes": the file, and where it should go.
import { SITE } from "../../backend/storage.js";
import { inform } from "../../components/dialog.js";
import { el } from "../../components/dom.js";
import { counted } from "../../components/words.js";
import { allOf, changesFile, sendableBy, withUpdates } from "../../model/changes.js";
import { askReviewer, knownReviewer } from "../review/reviewer.js";

export function download(file) {
  const href = URL.createObjectURL(file);
  el("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function send(built, kept) {
  const by =
    knownReviewer() ??
    kept.current.verdicts.at(-1)?.review.by ??
    (await askReviewer("Who is sending?"));
  if (!by) return null;
  const current = sendableBy(kept.current, by);
  const others = kept.current.verdicts.length - current.verdicts.length;
  const { edits, verdicts } = current;
  const sender = { by, site: SITE.href, builtFrom: built.builtFrom, now: new Date() };
  const { name, text } = changesFile(current, sender);
  const file = new File([text], name, { type: "application/json" });
  download(file);
  const sent = allOf(current).map((change) => [change, { isSent: true }]);
  kept.update((changes) => withUpdates(changes, sent));
  const contents = [
    edits.length && counted(edits.length, "scenario"),
    verdicts.length && counted(verdicts.length, "verdict"),
  ].filter(Boolean);
  return inform("Now send the file", [
    el("p", {}, el("code", {}, name), ` is in your downloads. It holds ${contents.join(" and ")}.`),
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
      "Your changes stay in this browser until the site has them. Sending them twice does no harm.",
    ),
  ]);
}

function whereTo(sendTo) {
  if (!sendTo) return "Send it to whoever gave you this site’s address.";
  const mailbox = sendTo.match(/^(?:mailto:)?([^\s@:/?]+@[^\s@:/?]+)$/)?.[1];
  const href = mailbox
    ? `mailto:${mailbox}?subject=Dice%20Chess%20changes`
    : /^https?:\/\/\S+$/.test(sendTo) && sendTo;
  const place = href
    ? el("a", { href, target: "_blank", rel: "noopener" }, mailbox ?? sendTo)
    : sendTo;
  return [mailbox ? "Attach it to an email to " : "Send it to ", place];
}
