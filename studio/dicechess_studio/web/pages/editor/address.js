// The address names the stored scenario, and carries the position when that is not in a file.
import { ask } from "../../backend/api.js";
import { complain, tell } from "../../components/notices.js";
import { fitted } from "./answer.js";
import { usualDestination } from "./filing.js";
import { rightsIn } from "./game-choice.js";
import { claimDraft } from "./kept-drafts.js";
import { blankDraft, Session } from "./session.js";

/** What cannot be opened is reported, and the editor starts without it. */
export async function sessionAt(address, library) {
  const attempt = (operation, body) => ask(operation, body).catch((error) => void complain(error));
  const [suite, id, dfen] = ["suite", "id", "dfen"].map((name) => address.get(name));
  const stored = id && (await attempt("scenario", { suite: suite ?? "", id }));
  const kept = await claimDraft((other) => isMeant(other, address, stored));
  if (kept) {
    const session = new Session(library, kept.work.draft);
    session.resume(kept.work);
    history.replaceState({ place: kept.place, ...history.state }, "");
    tell("This is your draft, as you left it. It is not saved yet.");
    return session;
  }
  const variant =
    Object.keys(library.games).find((name) => name === address.get("variant")) ??
    (stored?.draft?.setup ?? library.start).variant;
  const setup = dfen && (await attempt("read-dfen", { dfen, variant }))?.setup;
  const session = new Session(
    library,
    blankDraft(
      setup || { ...library.start, castling: rightsIn(variant, library.start.castling), variant },
    ),
  );
  session.destination = usualDestination(library);
  if (stored) session.open(stored);
  if (stored && setup)
    session.edit({ setup, answer: fitted(stored.draft.answer, library.games[variant]) });
  return session;
}

/** Whether a draft that was left behind is what the address asks for. A bare one takes any. */
function isMeant({ id, search, work }, address, stored) {
  if (address.has("draft")) return address.get("draft") === id;
  if (address.has("dfen")) return String(address) === String(new URLSearchParams(search));
  if (stored) return stored.suite === work.stored?.suite && stored.id === work.stored.id;
  return !String(address);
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
  if (search !== location.search) history.replaceState(history.state, "", search);
}
