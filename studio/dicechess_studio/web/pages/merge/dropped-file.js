// A changes file, dropped on the local studio or chosen: shown first, and merged when asked.
import { Refusal } from "../../backend/api.js";
import { choose } from "../../components/dialog.js";
import { button, el } from "../../components/dom.js";
import { sentence } from "../../components/words.js";
import { HANDED_OVER, onFiles } from "./drop.js";

const WARNINGS = { conflict: ".disputed", missing: ".disputed", stale: ".stale" };

export function takeChangesFiles() {
  const onchange = () => {
    const files = [...picker.files];
    picker.value = "";
    return takeEach(files);
  };
  const picker = el("input", {
    type: "file",
    accept: ".json",
    multiple: true,
    hidden: true,
    onchange,
  });
  const chooser = button("Merge a changes file…", () => picker.click(), ".link");
  document.querySelector(".colophon").prepend(chooser, picker);
  onFiles(takeEach);
  takeEach(handedOver());
}

function handedOver() {
  try {
    const { name, text } = JSON.parse(sessionStorage.getItem(HANDED_OVER));
    sessionStorage.removeItem(HANDED_OVER);
    return [new File([text], name)];
  } catch {
    return []; // nothing was, or storage is blocked
  }
}

async function takeEach(files) {
  for (const file of files) {
    await take(file).catch((error) =>
      choose({
        title: `${file.name} was not merged`,
        body: el("p.note.bad.description", {}, sentence(error.message)),
        cancel: "Close",
      }),
    );
  }
}

async function take(file) {
  const preview = await post("preview", file);
  const isNew = preview.changed.length > 0;
  const agreed = await choose({
    title: isNew ? `Merge ${file.name}?` : `${file.name} has nothing to merge`,
    body: receiptView(preview),
    choices: isNew ? [{ label: "Merge" }] : [],
    cancel: isNew ? "Cancel" : "Close",
    style: ".wide",
  });
  if (!agreed) return;
  const receipt = await post("merge", file);
  await choose({
    title: `Merged ${file.name}`,
    body: receiptView(receipt),
    cancel: "Close",
    style: ".wide",
  });
}

async function post(step, file) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: file };
  const response = await fetch(`api/changes/${step}`, request).catch(() => {
    throw new Refusal("the studio does not answer, or the file cannot be read or is far too large");
  });
  const reply = await response.json().catch(() => {
    throw new Refusal("the studio ran into a fault. Its terminal has the details");
  });
  if (!response.ok) throw new Refusal(reply.error, response.status);
  return reply;
}

function receiptView({ by, summary, entries }) {
  const row = ({ suite, id, title, outcome, text }) =>
    el(
      "li",
      {},
      el("div", {}, el("p", {}, title || id), el("p.quiet", {}, `${suite}: ${text}`)),
      el(`span.badge${WARNINGS[outcome] ?? ""}`, {}, outcome),
    );
  const troubledFirst = entries.toSorted(
    (a, b) => (b.outcome in WARNINGS) - (a.outcome in WARNINGS),
  );
  return [
    el("p", {}, by && `From ${by}. `, sentence(summary)),
    el("ul.changes", { tabindex: 0 }, troubledFirst.map(row)),
  ];
}
