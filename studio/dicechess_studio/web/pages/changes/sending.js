// "Send my changes": the file, where it should go, and the list of what is in it.
import { SITE } from "../../backend/storage.js";
import { inform } from "../../components/dialog.js";
import { button, el, fill } from "../../components/dom.js";
import { counted } from "../../components/words.js";
import { allOf, changesFile, withUpdates } from "../../model/changes.js";
import { knownReviewer } from "../review/reviewer.js";

const VERDICTS = { approved: "Approved", disputed: "Disputed", withdrawn: "Verdict taken back" };

export function download(file) {
  const href = URL.createObjectURL(file);
  el("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function send(built, kept) {
  const { current } = kept;
  const { edits, verdicts } = current;
  const sender = { by: knownReviewer(), site: SITE.href, now: new Date() };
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

export function listChanges(kept) {
  const list = el("ul.changes");

  function row(entry) {
    const discard = async () => {
      if (!confirm(`Discard this change to “${titleOf(entry)}”?`)) return;
      kept.update((changes) => withUpdates(changes, [[entry, null]]));
      show();
    };
    const facts = [
      deed(entry),
      entry.suiteTitle ?? entry.suite,
      entry.isSent ? "in a file" : "not sent yet",
    ];
    return el(
      "li",
      {},
      el(
        "div",
        {},
        el("p", {}, titleOf(entry)),
        el("p.quiet", {}, facts.join(" · ")),
        entry.clashes &&
          el("p.note.caution", {}, "The site’s own version has changed too. You are shown yours."),
      ),
      button("Discard", discard, ".small"),
    );
  }

  function show() {
    const rows = allOf(kept.current).map(row);
    fill(list, rows.length ? rows : el("li.quiet", {}, "There are none."));
  }

  show();
  return inform("Changes kept in this browser", list, ".wide");
}

const titleOf = (entry) => entry.title ?? entry.row?.title ?? entry.base?.title ?? entry.id;

function deed({ review, base, scenario }) {
  if (review) return `${VERDICTS[review.verdict]} by ${review.by}`;
  if (!scenario) return "Deleted";
  return base ? "Edited" : "New";
}
