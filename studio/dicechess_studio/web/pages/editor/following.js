// Keeps the editor true to the files, which other tabs and programs change too.
import { ask } from "../../backend/api.js";
import { complain, tell } from "../../components/notices.js";

/** Catches up with the stored scenario. Resolves to false if the page moved on meanwhile. */
export async function followStored(session) {
  const { stored } = session;
  if (!stored) return true;
  const fresh = await ask("scenario", { suite: stored.suite, id: stored.id }).catch((error) => {
    if (error.status !== 404) throw error;
  });
  if (stored !== session.stored || session.saving) return false;
  const was = session.elsewhere;
  if (!fresh) {
    session.learn({}, "removed");
    if (was !== "removed")
      complain("This scenario is no longer in its file. Saving puts it back as a new one");
  } else if (fresh.revision === stored.revision) session.learn(fresh, null);
  else if (session.hasWork) session.learn({ reviewState: fresh.reviewState }, "changed");
  else {
    session.open(fresh);
    tell("This scenario was changed in its file, and is now shown as it is there.");
  }
  return true;
}

export async function followSuites(session) {
  session.library = await ask("library");
  const isCurrent = await followStored(session);
  session.onchange();
  return isCurrent;
}
