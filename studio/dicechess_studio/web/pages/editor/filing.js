// What can be done to the scenario as a whole: save, vary, duplicate, mirror and delete.
/** @import { Session } from "../../model/session.js" */
/** @import { Draft, StoredScenario } from "../../model/types.js" */
import { ask } from "../../backend/api.js";
import { writeText } from "../../backend/storage.js";
import { confirmed } from "../../components/dialog.js";
import { button, el } from "../../components/dom.js";
import { oneAtATime } from "../../components/double-click.js";
import { cardLink, editorLink } from "../../components/links.js";
import { complain, failedWith, tell } from "../../components/notices.js";
import { savedWhere } from "../../components/words.js";
import { hasAnswer } from "../../model/answer.js";
import { sideToKeep } from "./conflict.js";
import { discardDraft } from "./kept-drafts.js";
import { dropLooseEnds } from "./loose-ends.js";

const CONFLICT = 409;
/** The name under which the browser stores the key of the suite last saved to. */
export const LAST_SUITE = "suite";

/** Catches up with the stored scenario. Resolves to false if the page moved on meanwhile.
 * @param {Session} session */
export async function followStored(session) {
  const news = await session.follow();
  if (news === "reloaded")
    tell("This scenario was changed in its file, and is now shown as it is there.");
  if (news === "moved")
    tell(`This scenario was moved or retitled in ${session.stored?.suite}. Saving updates it there.`);
  if (news === "removed")
    complain("This scenario is no longer in its file. Saving puts it back as a new one");
  return news !== "interrupted";
}

/** @param {{ session: Session, stage: { flipped: boolean }, goTo: (step: string) => void,
 *   dfen: { problem: () => string | undefined, dropProblem: () => void } }} editor
 * @param {(saved: StoredScenario) => Promise<{ remark?: string, warning?: string }>} afterSave */
export function filing({ session, stage, goTo, dfen }, afterSave) {
  const alone = oneAtATime(); // a double click must not add a scenario twice

  let wantsVariation = false; // while the save that comes first still lacks a title

  /** @param {StoredScenario & { remark?: string }} stored */
  async function announce(stored) {
    const href = cardLink(stored);
    const merged = stored.merged ? ", merged with changes that were made elsewhere" : "";
    const link = href && [" ", el("a", { href }, "See it in the catalog")];
    if (stored.warning) complain(stored.warning);
    else tell(`${savedWhere(session.library, stored)}${merged}.${stored.remark ?? ""}`, link);
    writeText(LAST_SUITE, stored.suite);
    session.library = await ask("library"); // it may have a new suite
    session.onchange();
  }

  /** @type {(origin: StoredScenario | null, draft?: Draft, base?: Draft) => Promise<void>} */
  async function write(origin, draft, base) {
    try {
      const saved = await session.save(origin, draft, base);
      announce({ ...saved, ...(await afterSave(saved)) });
    } catch (/** @type {any} */ error) {
      if (error.status !== CONFLICT) failedWith("It is not saved")(error);
      const { theirs, keeping } = error.details;
      if (!theirs && origin === session.stored && (await session.follow()) === "moved")
        return write(session.stored, draft, base);
      const side = await sideToKeep(theirs, keeping);
      if (side === "both") await write(null, keeping?.mine.draft);
      else if (side) await write(theirs, keeping[side].draft, theirs.draft);
    }
  }

  async function save() {
    if (!(await dropLooseEnds(session, dfen.problem()))) return;
    dfen.dropProblem();
    if (session.deleted && !session.stored) {
      await restore();
      if (!session.dirty) return;
    }
    if (session.stored && !session.dirty) {
      const { revision } = session.stored;
      await followStored(session);
      if (!session.dirty)
        return session.stored.revision === revision && tell("Everything is saved.");
    }
    if (!hasAnswer(session.draft.answer)) {
      goTo("Moves");
      complain("Mark the legal moves before you save, or say in step 3 what you expect");
    } else if (!session.draft.title.trim()) {
      goTo("Save");
      if (wantsVariation) tell("Give it a title, and press Enter.");
      else complain("Give the scenario a title before you save");
    } else await write(session.stored);
  }

  /** @param {boolean} thenVary */
  async function finish(thenVary) {
    wantsVariation = thenVary;
    await save().finally(() => (wantsVariation &&= !session.draft.title.trim()));
    if (!thenVary || !session.stored || session.hasWork || session.dirty) return;
    const { stored } = session;
    session.vary();
    goTo("Position");
    if (!stored.warning) tell(`${savedWhere(session.library, stored)}. Now change this variation.`);
  }

  /** Unsaved work is saved first, if the expert agrees. Says whether to go on. */
  async function settled() {
    if (!session.dirty) return dropLooseEnds(session);
    const text = "This scenario has changes that are not saved.";
    if (await confirmed("Save your changes first?", text, "Save and go on")) await save();
    return !session.dirty;
  }

  async function duplicate() {
    if (!(await settled())) return;
    session.detach({ title: `${session.draft.title} (copy)` });
    goTo("Position");
    tell("This is a copy. It is not saved yet.");
  }

  async function mirror() {
    if (!(await settled()) || !session.stored) return;
    if (!(await session.mirror(session.stored).catch(failedWith("It was not mirrored"))))
      return complain("You changed the scenario meanwhile, so it was not mirrored");
    stage.flipped = session.draft.setup.side === "b";
    goTo("Save");
    tell("This is the mirror. Check its words, then save it.");
  }

  /** @param {StoredScenario} stored */
  async function remove({ draft, suite }) {
    const text = `“${draft.title}” and its reviews will be removed from ${suite}.`;
    if (!(await confirmed("Delete this scenario?", text, "Delete", ".danger"))) return;
    await session.delete().catch(failedWith("It is not deleted"));
    tell(`Deleted from ${suite}. `, button("Put it back", actions.restore, ".link"));
  }

  async function restore() {
    const stored = await session.restore().catch(failedWith("It is not put back"));
    tell(`It is back in ${stored.suite}, as it was.`);
    session.library = await ask("library");
  }

  /** Goes back to what is stored, or to an empty page. */
  async function discard() {
    const text = session.deleted
      ? "The deleted scenario can then no longer be put back."
      : "What you have done since it was last saved will be lost.";
    if (!(await confirmed("Discard this draft?", text, "Discard", ".danger"))) return;
    const { stored, elsewhere } = session;
    session.onchange = () => {}; // or a late reply would keep it again
    discardDraft();
    const isStored = stored && elsewhere !== "removed";
    history.replaceState(null, "", isStored ? editorLink(stored) : "./?new");
    location.reload();
  }

  /** @param {(stored: StoredScenario) => unknown} action */
  const ifStored = (action) => alone(() => session.stored && action(session.stored));
  const actions = {
    save: alone(() => finish(false)),
    saveAndVary: alone(() => finish(true)),
    /** Enter in the title carries on with whichever of those two asked for it. */
    submit: alone(() => finish(wantsVariation)),
    restore: alone(() => session.deleted && restore()),
    discard: alone(discard),
    duplicate: ifStored(duplicate),
    mirror: ifStored(mirror),
    remove: ifStored(remove),
  };
  return actions;
}
