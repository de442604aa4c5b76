// A modal question.
import { button, el, speltOut } from "./dom.js";

/**
 * Resolves to the `value` of the choice taken, or to null. Enter takes the first choice.
 * A choice's `check` may throw to keep the dialog open, with the reason shown.
 */
export function choose({ title, body, choices = [], cancel = "Cancel", style = "" }) {
  return new Promise((resolve) => {
    const problem = el("p.note.bad", { role: "alert", hidden: true });
    const close = (value) => {
      dialog.close();
      dialog.remove();
      resolve(value);
    };
    const take = async ({ value = true, check }) => {
      try {
        await check?.();
        close(value);
      } catch (error) {
        Object.assign(problem, { hidden: false, textContent: speltOut(error.message) });
      }
    };
    const buttons = choices.map((choice) =>
      el(`button.button${choice.style ?? ".primary"}`, { type: "submit" }, choice.label),
    );
    const onsubmit = (event) => {
      event.preventDefault();
      if (choices.length) take(choices[Math.max(0, buttons.indexOf(event.submitter))]);
    };
    const dialog = el(
      `dialog${style}`,
      { "aria-labelledby": "dialog-title", oncancel: () => close(null) },
      el(
        "form",
        { onsubmit },
        el("h2", { id: "dialog-title" }, title),
        typeof body === "function" ? body(close) : body,
        problem,
        el(
          "div.row.end",
          {},
          button(cancel, () => close(null)),
          buttons,
        ),
      ),
    );
    document.body.append(dialog);
    dialog.showModal();
  });
}

/** Resolves to whether the user agrees. */
export const confirmed = (title, text, label, style) =>
  choose({ title, body: el("p", {}, text), choices: [{ label, style }] });

export const inform = (title, body, style) => choose({ title, body, cancel: "Close", style });
