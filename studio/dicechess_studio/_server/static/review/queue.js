// The review queue: look, approve or dispute, next. Every action has a key.
import { Stage } from "../board/stage.js";
import { ask, editorLink, originOf } from "../common/api.js";
import { comparisonKey, comparisonMarks, findings, verdict } from "../common/comparison.js";
import { button, el, fill, isTyping, keyedButton } from "../common/dom.js";
import { complain, tell } from "../common/notices.js";
import { reviewBadge, SOURCES } from "../common/words.js";
import { askReviewer, knownReviewer } from "./reviewer.js";
import { summary } from "./summary.js";
import { verdictForm } from "./verdict-form.js";

const URGENCY = ["stale", "disputed", "unreviewed"];

/** The scenarios that wait, most urgent first, after the one that the address names. */
function waiting(scenarios, suite, named) {
  const isNamed = (entry) => entry.suite === named?.get("suite") && entry.id === named?.get("id");
  const others = scenarios.filter((entry) => !isNamed(entry) && (!suite || entry.suite === suite));
  return [
    ...scenarios.filter(isNamed),
    ...URGENCY.flatMap((state) => others.filter((entry) => entry.reviewState === state)),
  ];
}

export async function openQueue(main, library, address) {
  let queue = waiting(library.scenarios, "", address);
  let place = 0;
  let shown = null; // null while the next is on its way, so that no verdict lands on one unseen
  let judging = false;
  const stage = new Stage();
  const [tally, heading, badges, position] = [
    el("p.quiet"),
    el("h2", { tabindex: -1 }),
    el("p.badges"),
    el("span.quiet"),
  ];
  const [details, engine, dfen, who] = [el("div.stack"), el("div.stack"), el("samp"), el("span")];
  const form = verdictForm(judge, () => heading.focus());
  const suite = el(
    "select",
    { "aria-label": "Suite", onchange: () => restart() },
    el("option", { value: "" }, "All suites"),
    library.suites.map(({ key, title }) => el("option", { value: key }, title)),
  );

  function restart() {
    queue = waiting(library.scenarios, suite.value);
    return show(0);
  }

  async function show(wanted) {
    place = (wanted + queue.length) % queue.length || 0;
    shown = null;
    const entry = queue[place];
    const counts = URGENCY.map((state) => [
      state,
      queue.filter((other) => other.reviewState === state).length,
    ]);
    tally.textContent = counts
      .filter(([, count]) => count)
      .map(([state, count]) => `${count} ${state}`)
      .join(" · ");
    [bench.hidden, done.hidden] = [!entry, Boolean(entry)];
    showReviewer();
    if (!entry) return;
    const stored = await ask("scenario", entry).catch((error) => error);
    if (entry !== queue[place]) return;
    if (stored.status === 404) return drop(); // deleted since the queue was drawn up
    if (stored instanceof Error) throw stored;
    present((shown = stored));
    form.turnTo(entry);
  }

  function drop() {
    queue.splice(place, 1);
    return show(place);
  }

  function present(stored) {
    const { title, setup, answer } = stored.draft;
    fill(heading, title);
    position.textContent = `${place + 1} of ${queue.length}`;
    dfen.textContent = stored.dfen;
    fill(
      badges,
      reviewBadge(stored.reviewState),
      [SOURCES[answer.answerSource], stored.suite].map(
        (text) => text && el("span.badge", {}, text),
      ),
    );
    fill(details, summary(stored, stage));
    fill(engine);
    // The verdicts may be far below the board.
    if (stage.root.getBoundingClientRect().top < 0) bench.scrollIntoView();
    stage.flipped = setup.side === "b";
    stage.show({
      setup,
      below: dfen,
      marks: (answer.expectedMoves ?? []).map((move) => ({ move, tone: "legal" })),
    });
  }

  async function compare() {
    const stored = shown;
    const comparison = stored && (await ask("compare", { draft: stored.draft }));
    if (!stored || stored !== shown) return;
    fill(engine, verdict(comparison), findings(comparison, stage));
    stage.show({
      setup: stored.draft.setup,
      below: comparisonKey(),
      marks: comparisonMarks(comparison),
    });
  }

  async function judge(verdict, note) {
    if (!shown || judging) return;
    judging = true;
    try {
      await record(verdict, note, shown, queue[place]);
    } catch (error) {
      if (error.status !== 409) throw error;
      complain(`${error.message}, so nothing was recorded`);
      await show(place);
    } finally {
      judging = false;
    }
  }

  async function record(verdict, note, stored, entry) {
    const by = knownReviewer() ?? (await askReviewer());
    if (!by) return;
    const review = { origin: originOf(stored), digest: stored.digest, by, verdict, note };
    entry.reviewState = (await ask("review", review)).reviewState;
    form.sent(entry);
    const stands = verdict === "approved" && entry.reviewState === "disputed";
    tell(
      `${verdict === "approved" ? "Approved" : "Disputed"} “${entry.title}”.`,
      stands && " Another reviewer’s dispute still stands.",
    );
    if (entry === queue[place]) await drop();
    heading.focus({ preventScroll: true });
  }

  function showReviewer() {
    const name = knownReviewer();
    fill(
      who,
      name && button(`Reviewing as ${name}`, () => askReviewer().then(showReviewer), ".link"),
    );
  }

  const keys = {
    a: form.approve,
    d: form.dispute,
    c: compare,
    e: () => shown && location.assign(editorLink(shown)),
    f: () => stage.flip(),
    n: () => show(place + 1),
    p: () => show(place - 1),
  };
  const keyed = (label, key) => keyedButton(label, key, keys[key], ".link");

  function onkeydown(event) {
    if (event.defaultPrevented || event.repeat || event.ctrlKey || event.metaKey || event.altKey)
      return;
    if (isTyping(event) || document.querySelector("dialog")) return;
    const action = { ...keys, arrowright: keys.n, arrowleft: keys.p }[event.key.toLowerCase()];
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
      stage.root,
      el(
        "div.row.centred",
        {},
        keyed("Compare with the engine", "c"),
        keyed("Edit", "e"),
        keyed("Flip", "f"),
      ),
    ),
    el(
      "section.panel",
      {},
      el("div.stack", { "aria-live": "polite" }, heading, badges),
      el("div.stack.content", {}, engine, details),
      form.root,
    ),
  );
  const done = el(
    "div.done",
    { hidden: true },
    el("h2", {}, "Nothing left to review"),
    el(
      "p.quiet",
      {},
      library.scenarios.length
        ? "Every scenario here has had its verdict."
        : "There are no scenarios yet.",
    ),
    el("a.button", { href: "./" }, "Write a new scenario"),
  );
  document.title = "Review queue · Dice Chess Studio";
  fill(
    main,
    el(
      "div.title-bar",
      {},
      el("div", {}, el("h1", {}, "Review queue"), tally),
      el("div.row.actions", {}, who, suite),
    ),
    bench,
    done,
  );
  addEventListener("keydown", onkeydown);
  await show(0);
}
