// Chess960's start positions, by number or at random.
import { ask } from "../../backend/api.js";
import { button, el, group } from "../../components/dom.js";
import { retriable } from "../../components/notices.js";

export function layoutChoice(session) {
  const input = el("input", {
    type: "text",
    inputmode: "numeric",
    "aria-label": "Number of the start position",
    placeholder: "0 to 959",
  });

  const setUp = retriable(async (wanted) => {
    const { number, setup } = await ask("chess960-start", { number: wanted });
    if (session.draft.setup.variant !== setup.variant) return;
    input.value = number;
    session.editSetup({ ...setup, dice: session.draft.setup.dice });
  });

  const onsubmit = (event) => (event.preventDefault(), setUp(input.value));
  return group(
    "A Chess960 start",
    el(
      "form.row.typed",
      { onsubmit },
      input,
      el("button.button", {}, "Set up"),
      button("Random", () => setUp(null)),
    ),
  );
}
