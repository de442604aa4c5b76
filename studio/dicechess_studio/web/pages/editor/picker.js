// Finds a stored scenario to open.
import { editorLink } from "../../components/links.js";
import { choose } from "../../components/dialog.js";
import { el, fill } from "../../components/dom.js";
import { failsBadges } from "../../components/failing.js";
import { reviewBadge } from "../../components/words.js";

const MOST_LISTED = 60;

export async function pickScenario({ scenarios }) {
  const list = el("ul.picker");
  const search = el("input", {
    type: "search",
    "aria-label": "Search",
    placeholder: "Search by title or suite",
    oninput: show,
  });

  function show() {
    const words = search.value.toLowerCase().split(/\s+/);
    const found = scenarios.filter(({ title, suite, id }) =>
      words.every((word) => `${title} ${suite} ${id}`.toLowerCase().includes(word)),
    );
    const fails = failsBadges(found.slice(0, MOST_LISTED));
    fill(
      list,
      found
        .slice(0, MOST_LISTED)
        .map((scenario, place) =>
          el(
            "li",
            {},
            el(
              "a",
              { href: editorLink(scenario) },
              el("span", {}, scenario.title, el("small", {}, scenario.suite)),
              fails[place],
              reviewBadge(scenario.reviewState),
            ),
          ),
        ),
      !found.length && el("li.empty", {}, "No scenario found"),
      found.length > MOST_LISTED &&
        el("li.quiet", {}, `Search to find the other ${found.length - MOST_LISTED}.`),
    );
  }

  show();
  await choose({ title: "Open a scenario", body: [search, list], style: ".wide" });
}
