// The reviewer's name, which is asked once and then kept in this browser.
import { choose } from "../../components/dialog.js";
import { el, labelled } from "../../components/dom.js";
import { readText, writeText } from "../../backend/storage.js";

const KEY = "reviewer";

export const knownReviewer = () => readText(KEY);

export async function askReviewer() {
  const input = el("input", { type: "text", value: knownReviewer(), autocomplete: "name" });
  const check = () => {
    if (!input.value.trim()) throw new Error("A review needs a name.");
    writeText(KEY, input.value.trim());
  };
  const agreed = await choose({
    title: "Who is reviewing?",
    body: [
      labelled("Your name", input),
      el("p.quiet", {}, "It is written beside each of your reviews. You are asked only once."),
    ],
    choices: [{ label: "Continue", check }],
  });
  return agreed && knownReviewer();
}
