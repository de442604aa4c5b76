// The bar on every page of a static studio: how the engine is doing, and what is not sent yet.
import { ask } from "../../backend/api.js";
import { button, el, refill } from "../../components/dom.js";
import { counted } from "../../components/words.js";
import { allOf } from "../../model/changes.js";
import { itemsOf } from "../../model/queue.js";
import { answeredThread } from "../../model/reviews.js";
import { sameScenario } from "../../model/values.js";
import { knownReviewer } from "../review/reviewer.js";
import { listChanges, listReceived } from "./lists.js";
import { download, SAFARI_CLEARS, send } from "./sending.js";

const TROUBLES = {
  blocked: "This browser’s storage is blocked for this site",
  full: "This browser’s storage for this site is full",
  unreadable: "The changes that this browser kept earlier cannot be read",
};

export function showStatus(built, kept, engine) {
  const [working, changes] = [el("div.row.engine", { role: "status" }), el("div.row.unsent")];
  const alerts = el("div.stack.alerts", { role: "alert" });
  const progress = el("progress", { "aria-label": "Starting the engine" });
  let [answered, isPersistenceAsked, hasFetched] = [0, false, false];
  const showReceived = () => listReceived(kept);

  function engineState() {
    const { phase } = engine.state;
    if (phase === "fetching")
      return [progress, el("span", {}, "Downloading the engine, once only…")];
    // A start with nothing to download is brief, and an animation would slow it.
    if (phase === "starting") return [hasFetched && progress, el("span", {}, "Starting the engine…")];
    if (phase !== "busy") return [];
    return [
      el("span", {}, "The engine is still working…"),
      button("Stop", () => engine.stop(), ".small"),
    ];
  }

  function engineFailure() {
    const { phase, cause } = engine.state;
    return el(
      "p.note.bad",
      {},
      phase === "failed" ? "The engine could not start: " : "The engine has not started: ",
      `${cause}. Asking and saving need it. The `,
      el("a", { href: "./?view=review" }, "review queue"),
      " and the ",
      el("a", { href: "../index.html" }, "catalog"),
      " work without it. ",
      button("Try again", () => location.reload(), ".small"),
    );
  }

  function storageTrouble() {
    const rescue = () => download(new File([kept.takeUnreadable()], "dicechess-unreadable.txt"));
    return el(
      "p.note.bad",
      {},
      `${TROUBLES[kept.trouble]}, so new changes last only while this page is open. `,
      "Use “Send my changes” before you leave it. ",
      kept.trouble === "unreadable" && button("Download and clear them", rescue, ".small"),
    );
  }

  function receivedNews(count) {
    return el(
      "p.note",
      {},
      `The maintainer has received ${counted(count, "change")} of yours. `,
      button("See what became of them", showReceived, ".small"),
    );
  }

  function answeredNews() {
    const href = "./?view=review&answers";
    const verb = answered > 1 ? "have" : "has";
    const words = `${counted(answered, "dispute")} of yours ${verb} been answered. `;
    return el("p.note.caution", {}, words, el("a.button.small", { href }, "See the answers"));
  }

  async function countAnswered() {
    const name = knownReviewer();
    const items = name ? itemsOf(await ask("queue")) : [];
    // The reviewer's own correction of what they disputed is no news to them.
    const isEdited = (entry) => kept.current.edits.some((edit) => sameScenario(edit, entry));
    const isAnswered = (entry) => !isEdited(entry) && answeredThread(name, entry);
    answered = items.filter((item) => item.some(isAnswered)).length;
    update();
  }

  function update() {
    const { phase, share, cause } = engine.state;
    const [unsent, all] = [kept.unsent.length, allOf(kept.current).length];
    if (share === undefined) progress.removeAttribute("value");
    else progress.value = share;
    if (unsent && !isPersistenceAsked) navigator.storage?.persist?.().catch(() => {});
    isPersistenceAsked ||= unsent > 0;
    hasFetched ||= phase === "fetching";
    bar.dataset.engine = phase;
    bar.classList.toggle("has-unsent", unsent > 0);
    root.classList.toggle("in-trouble", kept.isAtRisk);
    refill(working, phase, engineState);
    const { received = [] } = kept.current;
    const news = received.filter(({ isSeen }) => !isSeen).length;
    refill(alerts, [cause, kept.trouble, news, answered], () => [
      answered > 0 && answeredNews(),
      news > 0 && receivedNews(news),
      cause && engineFailure(),
      kept.trouble && storageTrouble(),
    ]);
    refill(changes, [unsent, all, received.length], () => {
      if (!all && received.length)
        return button(`${counted(received.length, "change")} received`, showReceived, ".link");
      if (!all) return el("span.quiet", {}, "What you save is kept in this browser.");
      const count = unsent
        ? `${counted(unsent, "change")} not sent yet`
        : `${counted(all, "change")} marked as sent`;
      return [
        button(count, () => listChanges(kept), ".link"),
        button("Send my changes", () => send(built, kept), unsent ? ".small.primary" : ".small"),
      ];
    });
  }

  const bar = el("div.status-bar", {}, working, changes);
  const root = el("aside", { "aria-label": "This browser" }, bar, alerts);
  document.querySelector("main").before(root);
  document.querySelector(".colophon").prepend(el("p", {}, SAFARI_CLEARS));
  engine.onchange = update;
  kept.onchange = () => (update(), countAnswered());
  kept.onchange();
}
