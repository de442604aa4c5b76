// A box for a whole number. A number input would take "1.234" for 1, and say nothing.
import { el, labelled, setValue } from "./dom.js";

const WHOLE = /^(\d{1,15}|\d{1,3}([,.'\u2019_\s])\d{3}(\2\d{3}){0,3})$/u;

/**
 * `change` is given the number, or null for an empty box. Text that is no such number leaves the
 * value as it was before the typing began, and goes to `refuse`, which is given "" once it is mended.
 */
export function countBox(label, { change, refuse, min = 0, max = Infinity, optional = true }) {
  let [value, before, refused] = [null, null, false];
  const input = el("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    onfocus: () => (before = value),
    oninput: read,
    onblur: () => show(value),
  });
  const range = max < Infinity ? `from ${min} to ${max}` : `from ${min} up`;
  const problem = el(
    "p.problem",
    { role: "alert", hidden: true },
    `Write a whole number ${range}.`,
  );
  const root = labelled(label, input);
  root.append(problem);

  function mark(isRefused) {
    refused = isRefused;
    problem.hidden = !refused;
    input.setAttribute("aria-invalid", refused);
  }

  function read() {
    const text = input.value.normalize("NFKC").trim();
    const number = WHOLE.test(text) ? Number(text.replace(/\D/g, "")) : NaN;
    mark(!(number >= min && number <= max) && (text !== "" || !optional));
    refuse?.(refused ? text : "");
    change(refused ? before : text ? number : null);
  }

  /** `text` is what was refused, where that is kept outside the box. */
  function show(current, text) {
    const isTyped = document.activeElement === input;
    if (text !== undefined) mark(text !== "");
    else if (current !== value && !isTyped) mark(false);
    if (text && !isTyped) setValue(input, text);
    else if (!refused && !(isTyped && input.value.replace(/\D/g, "") === String(current)))
      setValue(input, current ?? "");
    value = current;
  }

  return { root, show };
}
