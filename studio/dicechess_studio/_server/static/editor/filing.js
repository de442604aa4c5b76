// What can be done to the scenario as a whole: save, duplicate, mirror and delete.
import { ask, cardLink, inOrder, originOf, Refusal } from "../common/api.js";
import { choose } from "../common/dialog.js";
import { el } from "../common/dom.js";
import { complain, tell } from "../common/notices.js";
import { hasAnswer } from "./answer.js";
import { keepBoth } from "./conflict.js";

const CONFLICT = 409;
const FIRST_SUITE = "My scenarios";
const LAST_SUITE = "dicechess.suite";

/** The suite last saved to, if it is still there, or else one of the user's own. */
export function usualDestination({ suites }) {
  const suite =
    suites.find(({ key }) => key === localStorage.getItem(LAST_SUITE)) ??
    suites.find(({ title }) => title === FIRST_SUITE);
  return { suite: suite?.key ?? "", newSuite: suite ? "" : FIRST_SUITE };
}

export function filing({ session, redraw, goTo }) {
  const queue = inOrder(); // a double click must not add a scenario twice

  async function announce(words, stored) {
    const href = stored && cardLink(stored);
    if (stored?.warning) complain(stored.warning);
    else tell(words, href && [" ", el("a", { href }, "See it in the catalog")]);
    session.library = await ask("library");
    redraw();
  }

  async function write(origin) {
    const { draft, destination } = session;
    const stored = await ask("save", { draft, origin, ...destination });
    session.savedAs(stored, draft);
    localStorage.setItem(LAST_SUITE, stored.suite);
    await announce(`Saved in ${stored.suite}.`, stored);
  }

  async function save() {
    if (session.stored && !session.dirty) return tell("Everything is saved.");
    if (!hasAnswer(session.draft.answer)) {
      goTo("Moves");
      throw new Refusal("Mark the legal moves before you save, or say in step 3 what you expect");
    }
    try {
      await write(session.stored && originOf(session.stored));
    } catch (error) {
      if (error.status !== CONFLICT) throw error;
      if (await keepBoth(session.draft, error.details.theirs)) await write(null);
    }
  }

  /** Unsaved work is saved first, if the expert agrees. Says whether to go on. */
  async function settled() {
    if (!session.dirty) return true;
    const body = el("p", {}, "This scenario has changes that are not saved.");
    if (
      await choose({
        title: "Save your changes first?",
        body,
        choices: [{ label: "Save and go on" }],
      })
    )
      await save();
    return !session.dirty;
  }

  async function duplicate() {
    if (!(await settled())) return;
    session.detach({ title: `${session.draft.title} (copy)` });
    goTo("Position");
    tell("This is a copy. It is not saved yet.");
  }

  async function twin() {
    if (!(await settled())) return;
    session.open(await ask("twin", { origin: originOf(session.stored) }));
    await announce("Saved the mirrored twin.", session.stored);
  }

  async function remove() {
    const { stored } = session;
    const body = el(
      "p",
      {},
      `“${stored.draft.title}” and its reviews will be removed from ${stored.suite}.`,
    );
    if (
      !(await choose({
        title: "Delete this scenario?",
        body,
        choices: [{ label: "Delete", style: ".danger" }],
      }))
    )
      return;
    await ask("delete", { origin: originOf(stored) });
    session.forget();
    await announce(
      "Deleted. It stays on this page until you leave, in case you want to save it again.",
    );
  }

  const queued = (action) => () => queue(() => session.stored && action());
  return {
    save: () => queue(save),
    duplicate: queued(duplicate),
    twin: queued(twin),
    remove: queued(remove),
  };
}
