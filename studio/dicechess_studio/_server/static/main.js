// Starts the page that the address asks for.
import { ask } from "./common/api.js";
import { el } from "./common/dom.js";
import { complain } from "./common/notices.js";
import { openEditor } from "./editor/editor.js";
import { openQueue } from "./review/queue.js";

// Handlers let a refusal rise to here, so none can fail in silence.
addEventListener("unhandledrejection", (event) => {
  complain(event.reason);
  if (event.reason?.name === "Refusal") event.preventDefault();
});

async function start() {
  const main = document.querySelector("main");
  const address = new URLSearchParams(location.search);
  const reviewing = address.get("view") === "review";
  document
    .getElementById(reviewing ? "to-review" : "to-editor")
    .setAttribute("aria-current", "page");
  const library = await ask("library");
  await (reviewing ? openQueue : openEditor)(main, library, address);
  if (library.problems.length) {
    const lines = library.problems.slice(0, 20).map((problem) => el("p", {}, problem));
    main.prepend(
      el("details.note.caution", {}, el("summary", {}, "Some files cannot be read"), lines),
    );
  }
}

start();
