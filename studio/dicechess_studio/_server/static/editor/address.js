// The address names the stored scenario, and carries the position when that is not in a file.
import { ask } from "../common/api.js";
import { complain } from "../common/notices.js";
import { fitted } from "./answer.js";
import { usualDestination } from "./filing.js";
import { blankDraft, Session } from "./session.js";

/** What cannot be opened is reported, and the editor starts without it. */
export async function sessionAt(address, library) {
  const attempt = (operation, body) => ask(operation, body).catch((error) => void complain(error));
  const [suite, id, dfen] = ["suite", "id", "dfen"].map((name) => address.get(name));
  const stored = id && (await attempt("scenario", { suite: suite ?? "", id }));
  const variant =
    Object.keys(library.games).find((name) => name === address.get("variant")) ??
    (stored?.draft?.setup ?? library.start).variant;
  const setup = dfen && (await attempt("read-dfen", { dfen, variant }))?.setup;
  const session = new Session(library, blankDraft(setup || { ...library.start, variant }));
  session.destination = usualDestination(library);
  if (stored) session.open(stored);
  if (stored && setup)
    session.edit({ setup, answer: fitted(stored.draft.answer, library.games[variant]) });
  await session.describe();
  return session;
}

export function keepAddress({ stored, position, draft }) {
  if (position.setup !== draft.setup || !position.dfen) return;
  const parts = stored ? [String(new URLSearchParams({ suite: stored.suite, id: stored.id }))] : [];
  const { variant } = draft.setup;
  const switched = variant !== (stored?.draft.setup.variant ?? "dice");
  if (switched) parts.push(`variant=${variant}`);
  if (switched || position.dfen !== stored?.dfen)
    parts.push(`dfen=${position.dfen.replaceAll(" ", "_")}`);
  const search = `?${parts.join("&")}`;
  if (search !== location.search) history.replaceState(null, "", search);
}
