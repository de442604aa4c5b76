// What can be done to the scenario as a whole: save, duplicate, mirror and delete.
import { ask, cardLink, editorLink, notDone, originOf, Refusal } from "../../backend/api.js";
import { choose } from "../../components/dialog.js";
import { el } from "../../components/dom.js";
import { oneAtATime } from "../../components/double-click.js";
import { keep, recall } from "../../backend/kept.js";
import { complain, tell } from "../../components/notices.js";
import { savedWhere } from "../../components/words.js";
import { hasAnswer } from "./answer.js";
import { sideToKeep } from "./conflict.js";
import { followStored } from "./following.js";
import { discardDraft } from "./kept-drafts.js";
import { dropLooseEnds } from "./loose-ends.js";

const CONFLICT = 409;
const FIRST_SUITE = "My scenarios";
const LAST_SUITE = "suite";

/** The suite last saved to, if it is still there, or else one of the user's own. */
export function usualDestination({ suites }) {
  const suite =
    suites.find(({ key }) => key === recall(LAST_SUITE)) ??
    suites.find(({ title }) => title === FIRST_SUITE);
  return { suite: suite?.key ?? "", newSuite: suite ? "" : FIRST_SUITE };
}

export function filing({ session, stage, redraw, goTo }) {
  const alone = oneAtATime(); // a double click must not add a scenario twice
  let unconfirmed = false; // a save got no reply, and so may be in the file all the same

  async function announce(words, stored) {
    const href = stored && cardLink(stored);
    if (stored?.warning) complain(stored.warning);
    else tell(words, href && [" ", el("a", { href }, "See it in the catalog")]);
    // It is done, whether or not this is answered. The page's watch on the suites asks again.
    session.library = await ask("library").catch(() => session.library);
    redraw();
  }

  async function write(origin, draft = session.draft, base = session.base) {
    const [sent, { destination }] = [session.draft, session];
    session.saving = true;
    redraw();
    try {
      const body = { draft, origin, base, again: unconfirmed, ...destination };
      const stored = await ask("save", body);
      unconfirmed = false;
      if (sent === session.draft && (stored.merged || draft !== sent)) session.open(stored);
      else session.savedAs(stored, sent);
      keep(LAST_SUITE, stored.suite);
      const merged = stored.merged ? ", merged with changes that were made elsewhere" : "";
      announce(`${savedWhere(session.library, stored)}${merged}.`, stored);
    } catch (error) {
      unconfirmed ||= error.status === 0 || error.status >= 500;
      if (error.status !== CONFLICT) throw notDone("It is not saved", error);
      await settle(error.details);
    } finally {
      session.saving = false;
      redraw();
    }
  }

  async function settle({ theirs, keeping }) {
    session.learn({}, theirs ? "changed" : "removed");
    const side = await sideToKeep(theirs, keeping);
    if (side === "both") await write(null, keeping?.mine.draft);
    else if (side) await write(originOf(theirs), keeping[side].draft, theirs.draft);
  }

  async function save() {
    if (!(await dropLooseEnds(session))) return;
    if (session.stored && !session.dirty) {
      const { revision } = session.stored;
      await followStored(session);
      if (!session.dirty)
        return session.stored.revision === revision && tell("Everything is saved.");
    }
    if (!hasAnswer(session.draft.answer)) {
      goTo("Moves");
      throw new Refusal("Mark the legal moves before you save, or say in step 3 what you expect");
    }
    if (!session.draft.title.trim()) {
      goTo("Save");
      throw new Refusal("Give the scenario a title before you save");
    }
    await write(session.stored && originOf(session.stored));
  }

  /** Unsaved work is saved first, if the expert agrees. Says whether to go on. */
  async function settled() {
    if (!session.dirty) return dropLooseEnds(session);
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
    const { draft } = await ask("mirror", originOf(session.stored)).catch((error) => {
      throw notDone("No twin was made", error);
    });
    stage.flipped = draft.setup.side === "b";
    session.detach(draft);
    goTo("Save");
    tell("This is the mirrored twin. Check its words, then save it.");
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
    session.saving = true;
    try {
      await ask("delete", { origin: originOf(stored) });
    } catch (error) {
      throw notDone("It is not deleted", error);
    } finally {
      session.saving = false;
    }
    session.forget();
    await announce(
      "Deleted. It stays on this page until you leave, in case you want to save it again.",
    );
  }

  /** Goes back to what is stored, or to an empty page. */
  async function discard() {
    const body = el("p", {}, "What you have done since it was last saved will be lost.");
    const choices = [{ label: "Discard", style: ".danger" }];
    if (!(await choose({ title: "Discard this draft?", body, choices }))) return;
    const { stored, elsewhere } = session;
    session.onchange = () => {}; // or a late reply would keep it again
    discardDraft();
    const isStored = stored && elsewhere !== "removed";
    history.replaceState(null, "", isStored ? editorLink(stored) : "./?new");
    location.reload();
  }

  const queued = (action) => alone(() => session.stored && action());
  return {
    save: alone(save),
    discard: alone(discard),
    duplicate: queued(duplicate),
    twin: queued(twin),
    remove: queued(remove),
  };
}
