// Takes the server's place on a static site.
//
// Lists, views and verdicts come from built data and this browser's storage, so the review queue
// needs no engine. All else goes to the same Python that the server runs.
/** @import { ChangeStore } from "../../model/change-store.js" */
/** @import { Changes } from "../../model/changes.js" */
/** @import { Review, Reviewed, ScenarioRef } from "../../model/types.js" */
/** @import { Reply } from "../api.js" */
/** @import { Built, Engine } from "./types.js" */
import {
  allOf,
  fileEdit,
  newIdentity,
  timestamp,
  withSave,
  withUpdates,
  withVerdict,
} from "../../model/changes.js";
import { listingWith, withOwnVerdicts } from "../../model/overlay.js";
import { answeredThread } from "../../model/reviews.js";
import { refTo, sameScenario } from "../../model/values.js";
import { visit } from "../visit.js";

const EDITS = ["save", "delete", "restore"];
const NOT_KEPT = "This browser could not keep it. Send your changes before you leave this page.";

const ok = (/** @type {object} */ reply) => ({ status: 200, reply });
/** @type {(status: number, error: string) => Reply} */
const refuse = (status, error) => ({ status, reply: { error } });

/** @param {Built} built @param {ChangeStore} kept @param {Engine} engine */
export function staticTransport(built, kept, engine) {
  /** @param {ScenarioRef} named */
  const isEdited = (named) => kept.current.edits.some((edit) => sameScenario(edit, named));
  /** @param {Reviewed} scenario */
  const judged = (scenario) => withOwnVerdicts(scenario, kept.current, Date.now());
  /** @param {Partial<Changes>} [instead] */
  const queue = async (instead) =>
    listingWith(await built.queue(), { ...kept.current, ...instead }, Date.now());
  /** @param {(changes: Changes) => Changes} update */
  const keep = (update) =>
    kept.update((changes) => update({ ...changes, build: changes.build ?? built.build }));

  /** @type {(operation: string, body: any) => Promise<Reply>} */
  async function python(operation, body) {
    const { status, reply, saved } = await engine.ask(
      () => ({ operation, body, edits: kept.current.edits.map(fileEdit) }),
      EDITS.includes(operation) ? undefined : visit.signal, // an edit outlasts its page
    );
    const edits = saved.map((edit) => ({ ...edit, change: newIdentity() }));
    // This browser's verdicts go with a deleted scenario, and come back with it.
    if (operation === "delete")
      reply.verdicts = kept.current.verdicts.filter((one) => sameScenario(one, body.origin));
    /** @type {Changes["verdicts"]} */
    const held = body.deleted?.verdicts ?? [];
    const restored = held.map((verdict) => ({ ...verdict, ...refTo(reply) }));
    if (edits.length)
      keep((changes) => withSave({ ...changes, verdicts: [...changes.verdicts, ...restored] }, edits));
    if (status !== 200) return { status, reply };
    const warning = saved.length > 0 && kept.trouble && { warning: NOT_KEPT };
    return ok({ ...(reply.standing ? judged(reply) : reply), ...warning });
  }

  async function library() {
    const { scenarios, suites } = allOf(kept.current).length ? await queue() : built.library;
    return ok({ ...built.library, scenarios, suites, standalone: true });
  }

  /** @param {string} operation @param {ScenarioRef} named */
  async function stored(operation, named) {
    const entry = built.find(named);
    if (isEdited(entry ?? named)) return python(operation, named);
    if (!entry) return refuse(404, `the suite ${named.suite} has no scenario ${named.id}`);
    return ok(judged(await built.view(entry)));
  }

  /** @param {{ scenarios: ScenarioRef[] }} body */
  async function failing({ scenarios }) {
    const edited = scenarios.filter(isEdited);
    /** @type {Reply} */
    const answer = edited.length ? await python("failing", { scenarios: edited }) : ok({});
    if (answer.status !== 200) return answer;
    const failed = built.scenarios.filter((entry) => entry.fails);
    /** @param {ScenarioRef} named */
    const fails = (named) =>
      answer.reply.fails?.[edited.indexOf(named)] ??
      failed.some((entry) => sameScenario(entry, named));
    return ok({ fails: scenarios.map(fails) });
  }

  /** @param {Omit<Review, "on"> & { origin: ScenarioRef }} body */
  async function review({ origin, digest, by, verdict, note = "", to, answers }) {
    const { scenarios } = await queue({ verdicts: [] });
    const entry = scenarios.find((other) => sameScenario(other, origin));
    if (entry?.digest !== digest)
      return refuse(409, "this scenario changed while you were looking at it");
    const [{ suite, id, title }, on] = [entry, timestamp(new Date())];
    const review = { by, on, verdict, ...(note.trim() && { note: note.trim() }), digest };
    if (answers) Object.assign(review, { to, answers });
    const given = { change: newIdentity(), suite, id, title, review };
    keep((changes) => {
      const added = withVerdict(changes, given, entry.standing);
      if (verdict !== "withdrawn") return added;
      // Dropping an unsent acceptance undoes it. A withdrawal would take the dispute too.
      const dropped = withUpdates(added, [[given, null]]);
      return answeredThread(by, withOwnVerdicts(entry, dropped, Date.now())) ? dropped : added;
    });
    return ok(judged(entry));
  }

  /** @type {Record<string, (body: any) => Reply | Promise<Reply>>} */
  const own = {
    library,
    failing,
    review,
    version: () => ok({ version: `${built.build} ${kept.revision}` }),
    queue: async () => ok(await queue()),
    scenario: (named) => stored("scenario", named),
    "scenario-view": (named) => stored("scenario-view", named),
  };

  /** @param {string} operation @param {object} body */
  return async (operation, body) => {
    if (Object.hasOwn(own, operation)) return own[operation](body);
    // Two tabs take turns, so that the second sees what the first saved.
    if (EDITS.includes(operation) && navigator.locks && !kept.trouble)
      return navigator.locks.request("dicechess.changes", () => python(operation, body));
    return python(operation, body);
  };
}
