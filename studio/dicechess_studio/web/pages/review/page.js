// The queue's page: where its parts stand, its keys, and what it says of the reviewer's place.
import { listen } from "../../backend/visit.js";
import { button, el, fill, isTyping, keyedButton, refill } from "../../components/dom.js";

/** `keys` has the action of each letter, and `rename` asks for the reviewer's name. */
export function queuePage(main, { view, form, menus, keys, rename }) {
  const { stage } = view;
  const [position, who, ending] = [el("span.quiet"), el("span"), el("p.quiet")];
  const progress = el("p.quiet.progress");
  const toDisputes = el("a.button.link.on-phones", { href: "./?view=disputes" }, "Disputes");
  const keyed = (label, key) => keyedButton(label, key, keys[key], ".link");

  function onkeydown(event) {
    if (event.defaultPrevented || event.repeat || event.ctrlKey || event.metaKey || event.altKey)
      return;
    if (event.key === "Escape" && event.target.matches("select")) view.heading.focus();
    if (isTyping(event) || document.querySelector("dialog")) return; // a menu is searched by typing
    const arrows = { arrowright: keys.n, arrowleft: keys.p };
    const action = { ...keys, ...arrows }[event.key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    action();
  }

  const bench = el(
    "div.workbench",
    {},
    el("div.steps.pager", {}, keyed("Previous", "p"), position, keyed("Next", "n")),
    el(
      "div.table",
      {},
      view.statement,
      stage.root,
      el(
        "div.row.centred",
        {},
        keyed("Replay", "r"),
        keyed("Compare with the engine", "c"),
        keyed("Edit", "e"),
        keyed("Flip", "f"),
      ),
    ),
    el("section.panel", {}, view.panel, form.root),
  );
  const done = el(
    "div.done",
    { hidden: true },
    el("h2", {}, "Nothing left to review"),
    ending,
    el("a.button", { href: "./?new" }, "Write a new scenario"),
  );
  main.classList.add("reviewing");
  document.title = "Review queue · Dice Chess Studio";
  fill(
    main,
    el(
      "div.title-bar",
      {},
      el("div", {}, el("h1", {}, "Review queue"), progress),
      el("div.row.actions", {}, who, keyed("Undo a verdict", "u"), toDisputes),
    ),
    menus.root,
    bench,
    done,
  );
  listen("keydown", onkeydown);

  function update(queue, name, isBusy) {
    const { listing, filter, item, items, index } = queue;
    const { statements, all } = queue.progress;
    const total = filter.show === "judged" ? items.length : all[1];
    position.textContent = index < 0 ? "" : `${total - items.length + index + 1} of ${total}`;
    fill(progress, progressLine(statements, all));
    [bench.hidden, done.hidden] = [!item, Boolean(item)];
    bench.setAttribute("aria-busy", isBusy);
    form.setBusy(isBusy);
    form.setAnswered(Boolean(item) && queue.isAnswered(item));
    ending.textContent = whyOver(listing, all[1] > 0 && filter.show !== "judged");
    refill(who, name, () =>
      button(name ? `Reviewing as ${name}` : "Give your name", rename, ".link"),
    );
  }

  /** The verdicts may be far below the board. */
  const showBoard = () => stage.root.parentNode.getBoundingClientRect().top < 0 && bench.scrollIntoView();

  return { update, showBoard };
}

function progressLine(statements, all) {
  const [value, max] = statements[0] < statements[1] ? statements : all;
  return [
    max > 0 && el("progress", { value, max, "aria-label": "Progress" }),
    statements[1] > 0 && `${statements.join(" of ")} statements vetted · `,
    `${all.join(" of ")} judged`,
  ];
}

function whyOver({ scenarios }, areAllJudged) {
  if (!scenarios.length) return "There are no scenarios yet.";
  return areAllJudged
    ? "Every scenario here has had your verdict."
    : "No scenario fits this choice.";
}
