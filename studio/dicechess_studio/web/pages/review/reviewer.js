// The reviewer's name, which is asked once and then kept in this browser.
import { choose } from "../../components/dialog.js";
import { el, labelled } from "../../components/dom.js";
import { readText, writeText } from "../../backend/storage.js";

const KEY = "reviewer";

export const knownReviewer = () => readText(KEY);

export async function askReviewer(title = "Who is reviewing?") {
  const input = el("input", { type: "text", value: knownReviewer(), autocomplete: "name" });
  const check = () => {
    if (!input.value.trim()) throw new Error("A name is needed.");
    writeText(KEY, input.value.trim());
  };
  const agreed = await choose({
    title,
    body: [
      labelled("Your name", input),
      el("p.quiet", {}, "It goes with your reviews and changes. You are asked only once."),
    ],
    choices: [{ label: "Continue", check }],
  });
  return agreed && knownReviewer();
}
