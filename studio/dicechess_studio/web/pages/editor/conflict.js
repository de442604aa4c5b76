// Someone else changed the same field of the scenario. Nothing is written over unasked.
import { editorLink } from "../../components/links.js";
import { choose } from "../../components/dialog.js";
import { el } from "../../components/dom.js";
import { differingFacts } from "../../components/versions.js";

/**
 * "mine", "theirs", "both" or null. `theirs` is null if the original is gone, and `keeping` has the
 * version that either choice would leave.
 */
export function sideToKeep(theirs, keeping) {
  const words = theirs
    ? "Another tab or program changed the same thing after you opened it. Other changes are merged whichever you keep. Keeping both saves yours as a new scenario."
    : "Another tab or program removed, moved or rewrote it after you opened it. You can save yours as a new scenario.";
  const link = theirs && el("a", { href: editorLink(theirs), target: "_blank" }, "In the file");
  return choose({
    title: "This scenario has changed in its file",
    body: [
      el("p", {}, words),
      theirs && differingFacts(["Yours", link], keeping.mine, keeping.theirs),
    ],
    choices: theirs
      ? [
          { label: "Keep both", value: "both" },
          { label: "Keep mine", value: "mine", style: "" },
          { label: "Keep theirs", value: "theirs", style: "" },
        ]
      : [{ label: "Save mine as new", value: "both" }],
    cancel: "Keep editing",
    style: ".wide",
  });
}
