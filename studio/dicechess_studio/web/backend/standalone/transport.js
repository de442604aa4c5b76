// Takes the server's place on a static site.
//
// Lists, views and verdicts come from built data and this browser's storage, so the review queue
// needs no engine. All else goes to the same Python that the server runs.
import { isOnePerson, isSame, withEdit, withVerdict } from "./kept.js";
import { queueNow, suitesNow, withVerdicts } from "./overlay.js";
import { fileEdit } from "./changes-file.js";

const CHANGES = ["save", "delete"];
const NOT_KEPT = "This browser could not keep it. Send your changes before you leave this page.";

const ok = (reply) => ({ status: 200, reply });
const refuse = (status, error, details) => ({ status, reply: { error, ...details } });

export function staticTransport(built, kept, engine) {
  const isEdited = (named) => kept.now.edits.some((edit) => isSame(edit, named));
  const queue = async () => queueNow(await built.queue(), kept.now);

  async function python(operation, body) {
    const { status, reply, saved } = await engine.ask(() => ({
      operation,
      body,
      edits: kept.now.edits.map(fileEdit),
    }));
    if (saved.length) kept.update((state) => afterSaving(state, saved, built.build));
    if (status !== 200) return { status, reply };
    const warning = saved.length > 0 && kept.trouble && { warning: NOT_KEPT };
    return ok({ ...(reply.standing ? withVerdicts(reply, kept.now) : reply), ...warning });
  }

  async function library() {
    const { edits, verdicts } = kept.now;
    const { scenarios } = edits.length || verdicts.length ? await queue() : built.library;
    const suites = suitesNow(built.library.suites, kept.now);
    return ok({ ...built.library, scenarios, suites, standalone: true });
  }

  async function stored(operation, named) {
    const entry = built.find(named);
    if (isEdited(entry ?? named)) return python(operation, named);
    if (!entry) return refuse(404, `the suite ${named.suite} has no scenario ${named.id}`);
    return ok(withVerdicts(await built.view(entry), kept.now));
  }

  async function failing({ scenarios }) {
    const edited = scenarios.filter(isEdited);
    const answer = edited.length ? await python("failing", { scenarios: edited }) : ok({});
    if (answer.status !== 200) return answer;
    const failed = built.scenarios.filter((entry) => entry.fails);
    const fails = (named) =>
      answer.reply.fails?.[edited.indexOf(named)] ?? failed.some((entry) => isSame(entry, named));
    return ok({ fails: scenarios.map(fails) });
  }

  async function review({ origin, digest, by, verdict, note = "" }) {
    [by, note] = [by.trim(), note.trim()];
    if (!by) return refuse(422, "a review needs the reviewer's name");
    if (verdict === "disputed" && !note) return refuse(422, "say in a note what is wrong");
    const unjudged = queueNow(await built.queue(), { ...kept.now, verdicts: [] });
    const entry = unjudged.scenarios.find((other) => isSame(other, origin));
    if (entry?.digest !== digest)
      return refuse(409, "this scenario changed while you were looking at it", { theirs: null });
    const on = new Date().toISOString().replace(/\.\d+/, "");
    const { suite, id, title } = entry;
    const given = { suite, id, title, review: { by, on, verdict, ...(note && { note }), digest } };
    const stands = entry.standing.some((other) => isOnePerson(other.by, by));
    kept.update((state) =>
      withVerdict({ ...state, build: state.build ?? built.build }, given, stands),
    );
    return ok(withVerdicts(entry, kept.now));
  }

  const own = {
    library,
    failing,
    review,
    version: () => ok({ version: `${built.build} ${kept.count}` }),
    queue: async () => ok(await queue()),
    scenario: (named) => stored("scenario", named),
    "scenario-view": (named) => stored("scenario-view", named),
  };

  return async (operation, body) => {
    if (Object.hasOwn(own, operation)) return own[operation](body);
    // Two tabs take turns, so that the second sees what the first saved.
    if (CHANGES.includes(operation) && navigator.locks && !kept.trouble)
      return navigator.locks.request("dicechess.changes", () => python(operation, body));
    return python(operation, body);
  };
}

/** Verdicts follow a scenario that was moved, and go with one that was deleted. */
function afterSaving(state, saved, build) {
  const [gone, arrived] = [saved.find(({ row }) => !row), saved.find(({ row }) => row)];
  const verdicts = state.verdicts.flatMap((verdict) => {
    if (!gone || !isSame(verdict, gone)) return [verdict];
    return arrived ? [{ ...verdict, suite: arrived.suite, id: arrived.id }] : [];
  });
  return saved.reduce(withEdit, { ...state, verdicts, build: state.build ?? build });
}
