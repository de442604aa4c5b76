// The reviewer's name, which is asked once and then kept in this browser.
import { choose } from "../../components/dialog.js";
import { checkbox, el, labelled } from "../../components/dom.js";
import { counted } from "../../components/words.js";
import { withNewName } from "../../model/changes.js";
import { sameReviewer } from "../../model/reviews.js";
import { readText, writeText } from "../../backend/storage.js";

const KEY = "reviewer";
const ASKED_ONCE = "You are asked only once.";
const OLD_NAME_STAYS = "Verdicts that have reached the suites keep the old name, as do answers to them.";

export const knownReviewer = () => readText(KEY);

let kept = null;
/** On a published site, a corrected name also goes on the verdicts that the browser holds. */
export const useKeptChanges = (changes) => (kept = changes);

export async function askReviewer(title = "Who is reviewing?") {
  const input = el("input", { type: "text", value: knownReviewer(), autocomplete: "name" });
  const was = knownReviewer();
  const own = kept?.current.verdicts.filter(({ review }) => was && sameReviewer(review.by, was)) ?? [];
  const label = `It is still me: put this name on my ${counted(own.length, "verdict")}`;
  const same = checkbox(label, () => {});
  same.input.checked = own.length > 0;
  const check = () => {
    if (!input.value.trim()) throw new Error("A name is needed.");
    writeText(KEY, input.value.trim());
    if (same.input.checked) kept.update((changes) => withNewName(changes, was, knownReviewer()));
  };
  const agreed = await choose({
    title,
    body: [
      labelled("Your name", input),
      own.length > 0 && same.root,
      el("p.quiet", {}, "It goes with your reviews and changes. ", was ? OLD_NAME_STAYS : ASKED_ONCE),
    ],
    choices: [{ label: "Continue", check }],
  });
  return agreed && knownReviewer();
}
