// "Send my changes": the file, where it should go, and the list of what is in it.
import { choose } from "../../components/dialog.js";
import { button, el, fill } from "../../components/dom.js";
import { counted } from "../../components/words.js";
import { knownReviewer } from "../../pages/review/reviewer.js";
import { changesFile, download } from "./changes-file.js";

const VERDICTS = { approved: "Approved", disputed: "Disputed", withdrawn: "Verdict taken back" };
const textOf = (entry) => JSON.stringify({ ...entry, isSent: undefined });

export function send(built, kept) {
  const { edits, verdicts } = kept.now;
  const file = changesFile(kept.now, knownReviewer());
  download(file);
  const included = new Set([...edits, ...verdicts].map(textOf));
  const mark = (entry) => (included.has(textOf(entry)) ? { ...entry, isSent: true } : entry);
  kept.update((state) => ({
    ...state,
    edits: state.edits.map(mark),
    verdicts: state.verdicts.map(mark),
  }));
  const contents = [
    edits.length && counted(edits.length, "scenario"),
    verdicts.length && counted(verdicts.length, "verdict"),
  ];
  return choose({
    title: "Now send the file",
    cancel: "Close",
    body: [
      el(
        "p",
        {},
        el("code", {}, file.name),
        ` is in your downloads. It holds ${contents.filter(Boolean).join(" and ")}.`,
      ),
      el("p", {}, whereTo(built.sendTo)),
      file.size > built.mostBytes &&
        el("p.note.bad", {}, "It is too large to merge. Discard changes that you sent earlier."),
      el(
        "p.quiet",
        {},
        "Your changes stay in this browser until the site has them. Sending them twice does no harm.",
      ),
    ],
  });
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

  function row(entry, part) {
    const discard = async () => {
      if (!confirm(`Discard this change to “${titleOf(entry)}”?`)) return;
      const others = (state) => state[part].filter((other) => textOf(other) !== textOf(entry));
      kept.update((state) => ({ ...state, [part]: others(state) }));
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
    const rows = ["edits", "verdicts"].flatMap((part) => kept.now[part].map((e) => row(e, part)));
    fill(list, rows.length ? rows : el("li.quiet", {}, "There are none."));
  }

  show();
  return choose({
    title: "Changes kept in this browser",
    body: list,
    cancel: "Close",
    style: ".wide",
  });
}

const titleOf = (entry) => entry.title ?? entry.row?.title ?? entry.base?.title ?? entry.id;

function deed({ review, base, scenario }) {
  if (review) return `${VERDICTS[review.verdict]} by ${review.by}`;
  if (!scenario) return "Deleted";
  return base ? "Edited" : "New";
}
