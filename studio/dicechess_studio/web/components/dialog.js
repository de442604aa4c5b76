// A modal question.
/** @import { Child } from "./dom.js" */
import { button, el, fill } from "./dom.js";

/**
 * Resolves to the `value` of the choice taken (true by default), or to null. Enter takes the first.
 * A choice's `check` may throw to keep the dialog open, with the reason shown.
 * @param {{ title: string, body: Child | ((close: (value: unknown) => void) => Child),
 *   choices?: { label: string, value?: unknown, style?: string, check?: () => unknown }[],
 *   cancel?: string, style?: string }} question
 * @returns {Promise<any>}
 */
export function choose({ title, body, choices = [], cancel = "Cancel", style = "" }) {
  return new Promise((resolve) => {
    /** @param {unknown} value */
    function close(value) {
      dialog.close();
      dialog.remove();
      resolve(value);
    }

    /** @param {SubmitEvent} event */
    async function onsubmit(event) {
      event.preventDefault();
      const choice = choices.find((_, i) => buttons[i] === event.submitter) ?? choices[0];
      if (!choice) return;
      try {
        await choice.check?.();
        close(choice.value === undefined ? true : choice.value);
      } catch (error) {
        problem.hidden = false;
        fill(problem, /** @type {Error} */ (error).message);
      }
    }

    const dismiss = () => close(null);
    const problem = el("p.note.bad", { role: "alert", hidden: true });
    const buttons = choices.map(({ label, style = ".primary" }) =>
      el(`button.button${style}`, { type: "submit" }, label),
    );
    const form = el(
      "form",
      { onsubmit },
      el("h2", { id: "dialog-title" }, title),
      typeof body === "function" ? body(close) : body,
      problem,
      el("div.row.end", {}, button(cancel, dismiss), buttons),
    );
    const attributes = { "aria-labelledby": "dialog-title", oncancel: dismiss };
    const dialog = /** @type {HTMLDialogElement} */ (el(`dialog${style}`, attributes, form));
    document.body.append(dialog);
    dialog.showModal();
  });
}

/** Resolves to whether the user agrees.
 * @type {(title: string, text: string, label: string, style?: string) => Promise<true | null>} */
export const confirmed = (title, text, label, style) =>
  choose({ title, body: el("p", {}, text), choices: [{ label, style }] });

/** @type {(title: string, body: Child, style?: string) => Promise<null>} */
export const inform = (title, body, style) => choose({ title, body, cancel: "Close", style });
