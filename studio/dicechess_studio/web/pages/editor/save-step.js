// Step 5: the scenario's words, and the suite that it goes in.
import { el, labelled, refill, setValue } from "../../components/dom.js";
import { samePosition } from "../../model/setup.js";
import { including, without } from "../../model/values.js";

const tagsIn = (text) => [
  ...new Set(
    text
      .split(",")
      .map((tag) => tag.trim())
      .filter(Boolean),
  ),
];

export function saveStep({ session, redraw, save }) {
  const text = (tag, name, attributes) =>
    el(tag, {
      ...attributes,
      oninput: ({ target }) => session.edit({ [name]: target.value }, name),
    });
  const title = text("input", "title", {
    type: "text",
    placeholder: "What the scenario shows, in one line",
    onkeydown: (event) => event.key === "Enter" && !event.isComposing && save(),
  });
  const description = text("textarea", "description", {
    rows: 3,
    placeholder: "Why the answer is what it is",
  });
  const tags = el("input", {
    type: "text",
    placeholder: "Separated by commas",
    autocapitalize: "off",
    oninput: () => session.edit({ tags: tagsIn(tags.value) }, "tags"),
  });
  const suggestions = el("div.chips", { role: "group", "aria-label": "Suggested tags" });

  function aim() {
    session.destination = { suite: suite.value, newSuite: newSuite.value };
    redraw();
  }
  const suite = el("select", { onchange: aim });
  const newSuite = el("input", { type: "text", oninput: aim });
  const newSuiteField = labelled("Name of the new suite", newSuite);
  const inherited = el("p.note.caution", {}, "This describes the original, in another position.");
  const remarks = el("div.stack");

  const suggestion = (tag, on) =>
    el(
      "button.tag",
      {
        type: "button",
        "aria-pressed": String(on),
        onclick: () => session.edit({ tags: (on ? without : including)(session.draft.tags, tag) }),
      },
      tag,
    );

  function update() {
    const { draft, library, destination, stored } = session;
    setValue(title, draft.title);
    setValue(description, draft.description);
    if (tagsIn(tags.value).join() !== draft.tags.join()) tags.value = draft.tags.join(", ");
    const usual = library.games[draft.setup.variant].tags;
    refill(suggestions, [usual, draft.tags], () =>
      usual.map((tag) => suggestion(tag, draft.tags.includes(tag))),
    );
    refill(suite, library.suites, () => [
      el("option", { value: "" }, "A new suite…"),
      library.suites.map(({ key, title }) => el("option", { value: key }, `${title} (${key})`)),
    ]);
    setValue(suite, destination.suite);
    setValue(newSuite, destination.newSuite);
    newSuiteField.hidden = Boolean(destination.suite);
    const moving = stored && stored.suite !== destination.suite;
    const { copyOf } = session;
    const isInherited =
      draft.description === copyOf?.description && !samePosition(draft.setup, copyOf.setup);
    inherited.hidden = !(isInherited && draft.description);
    refill(remarks, [moving, library.copiesTo], () => [
      moving && el("p.note", {}, `Saving moves the scenario out of ${stored.suite}.`),
      library.copiesTo &&
        el(
          "p.note",
          {},
          `The first save copies the bundled suites to ${library.copiesTo}, and your work goes there.`,
        ),
    ]);
    return { marks: (draft.answer.expectedMoves ?? []).map((move) => ({ move, tone: "legal" })) };
  }

  const panel = [
    labelled("Title", title),
    labelled("Description", description),
    inherited,
    labelled("Tags", tags),
    suggestions,
    labelled("Suite", suite),
    newSuiteField,
    remarks,
  ];
  function arrive() {
    if (session.draft.title.trim()) return false;
    title.focus();
    return true;
  }

  return { name: "Save", heading: "Describe it and save", panel, update, arrive };
}
