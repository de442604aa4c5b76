// Which scenarios to review, and the place among them. Both are in the address, and are remembered.
import { ask } from "../../backend/api.js";
import { choose } from "../../components/dialog.js";
import { el, refill, setValue } from "../../components/dom.js";
import { store } from "../../backend/storage.js";
import { sentence } from "../../components/words.js";
import { sameScenario } from "../../model/values.js";

const FILTERS = ["tag", "from", "show"];
const SHOWN = { "": "To judge", core: "Core only", judged: "Judged by me" };

/** A card names its suite as the catalog does, which the studio can look up. */
async function linked(place, entries) {
  if (entries.some((entry) => sameScenario(entry, place))) return place;
  try {
    return await ask("scenario", place);
  } catch (error) {
    // Said before another scenario is shown, which might be judged in its stead.
    const body = el("p", {}, sentence(error.message));
    await choose({ title: "That scenario cannot be opened", body, cancel: "Go to the queue" });
    return null;
  }
}

/** An address that asks for nothing goes on from last time, unless there are answers to see. */
export async function choiceAt(address, entries, hasAnswers) {
  const asked = [...FILTERS, "suite", "id"].filter((name) => address.has(name));
  const source =
    asked.length || hasAnswers ? Object.fromEntries(address) : (store.read("queue") ?? {});
  const { tag = "", suite = "", id, show = "", from = id ? "" : suite } = source;
  const isLink = address.has("id");
  return {
    choice: { tag, from, show: show in SHOWN ? show : "" },
    place: isLink ? await linked({ suite, id }, entries) : { suite, id },
    isLink,
  };
}

export function keepChoice(choice, entry) {
  const parts = Object.entries({ ...choice, suite: entry?.suite, id: entry?.id });
  const given = Object.fromEntries(parts.filter(([, value]) => value));
  store.write("queue", given);
  history.replaceState(null, "", `?${new URLSearchParams({ view: "review", ...given })}`);
}

/** The menus change `choice` in place, and then call `changed`. */
export function choiceMenus(choice, changed) {
  const menu = (name, label) =>
    el("select", {
      "aria-label": label,
      onchange: ({ target }) => ((choice[name] = target.value), changed()),
    });
  const menus = {
    tag: menu("tag", "Rule or tag"),
    from: menu("from", "Suite"),
    show: menu("show", "Show"),
  };
  const option = ([value, words]) => el("option", { value }, words);
  const group = (label, options) =>
    options.length > 0 && el("optgroup", { label }, options.map(option));

  function update({ scenarios, suites, rules }) {
    const counts = new Map();
    for (const { tags } of scenarios)
      for (const tag of tags) counts.set(tag, (counts.get(tag) ?? 0) + 1);
    if (!counts.has(choice.tag)) choice.tag = "";
    if (!suites.some(({ key }) => key === choice.from)) choice.from = "";
    const used = rules.filter(({ id }) => counts.has(id));
    const others = [...counts.keys()].filter((tag) => !rules.some(({ id }) => id === tag)).sort();
    const counted = (tag, words) => [tag, `${words} (${counts.get(tag)})`];
    refill(menus.tag, [...counts], () => [
      option(["", "All rules"]),
      group(
        "Rules",
        used.map(({ id, title }) => counted(id, title)),
      ),
      group(
        "Tags",
        others.map((tag) => counted(tag, tag)),
      ),
    ]);
    refill(menus.from, suites, () =>
      [["", "All suites"], ...suites.map(({ key, title }) => [key, title])].map(option),
    );
    refill(menus.show, SHOWN, () => Object.entries(SHOWN).map(option));
    for (const name of FILTERS) setValue(menus[name], choice[name]);
  }

  return { root: el("div.menus", {}, Object.values(menus)), update };
}
