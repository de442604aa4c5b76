// A changes file, dropped on the local studio or chosen: shown first, and merged when asked.
import { ask } from "../../backend/api.js";
import { choose, inform } from "../../components/dialog.js";
import { button, el, labelled } from "../../components/dom.js";
import { editorLink } from "../../components/links.js";
import { sentence } from "../../components/words.js";
import { HANDED_OVER, onFiles } from "./drop.js";

const WARNINGS = {
  conflict: ".disputed",
  refused: ".disputed",
  missing: ".disputed",
  stale: ".stale",
};

export function takeChangesFiles() {
  const onchange = () => {
    const files = [...picker.files];
    picker.value = "";
    return takeEach(files);
  };
  const picker = el("input", {
    type: "file",
    accept: ".json,.txt",
    multiple: true,
    hidden: true,
    onchange,
  });
  const chooser = button("Merge a changes file…", () => picker.click(), ".link");
  const paster = button("Paste changes…", takePasted, ".link");
  document.querySelector(".colophon").prepend(chooser, paster, picker);
  onFiles(takeEach);
  takeEach(handedOver());
}

async function takePasted() {
  const box = el("textarea.pasted");
  const body = labelled("The message with the changes in it", box);
  const check = async () => ask("changes/preview", pasted());
  const pasted = () => new File([box.value], "the pasted text");
  const choices = [{ label: "Continue", check }];
  if (await choose({ title: "Paste changes", body, choices, style: ".wide" })) takeEach([pasted()]);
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
    await take(file).catch(({ message }) =>
      inform(`${file.name} was not merged`, el("p.note.bad.description", {}, sentence(message))),
    );
  }
}

async function take(file) {
  const preview = await ask("changes/preview", file);
  const warnings = preview.foreign.map((why) => el("p.note.bad", {}, sentence(why)));
  const body = [warnings, receiptView(preview)];
  if (!preview.changed.length && !preview.logged.length)
    return inform(`${file.name} has nothing to merge`, body, ".wide");
  const choices = [warnings.length ? { label: "Merge anyway", style: "" } : { label: "Merge" }];
  if (!(await choose({ title: `Merge ${file.name}?`, body, choices, style: ".wide" }))) return;
  const receipt = await ask(warnings.length ? "changes/merge?force" : "changes/merge", file);
  await inform(`Merged ${file.name}`, receiptView(receipt, true), ".wide");
}

function disputeRow({ suite, id, title, outcome, by, note }) {
  const link = { href: editorLink({ suite, id }), target: "_blank" };
  const lines = [
    el("p", {}, outcome === "missing" ? title : el("a", link, title)),
    el("p.quiet", {}, `${suite}: disputed by ${by}${outcome === "reviewed" ? "" : ` (${outcome})`}`),
    el("p.description", {}, note),
  ];
  return el("li", {}, el("div", {}, lines), el("span.badge.disputed", {}, "disputed"));
}

function receiptView({ by, summary, disputes, entries }, isMerged = false) {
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
    isMerged && disputes.length > 0 && el("a", { href: "./?view=disputes" }, "Answer the disputes"),
    el("ul.changes", { tabindex: 0 }, disputes.map(disputeRow), troubledFirst.map(row)),
  ];
}
