// The address names the stored scenario, and carries the position when that is not in a file.
import { ask } from "../../backend/api.js";
import { readText, SITE } from "../../backend/storage.js";
import { complain, tell } from "../../components/notices.js";
import { fitToGame } from "../../model/answer.js";
import { isRequested } from "../../model/drafts.js";
import { blankDraft, defaultDestination, Session } from "../../model/session.js";
import { startSetup } from "../../model/setup.js";
import { refTo } from "../../model/values.js";
import { LAST_SUITE } from "./filing.js";
import { claimDraft, seenOf } from "./kept-drafts.js";

/** A card, the queue and the disputes show how the engine differs from a scenario that it fails. */
async function noteVerdictSeen(session, stored) {
  const referrer = history.state?.referrer ?? document.referrer;
  if (!referrer.startsWith(SITE.href)) return;
  const { pathname, searchParams } = new URL(referrer);
  const isShown = ["review", "disputes"].includes(searchParams.get("view"));
  if (pathname.startsWith(`${SITE.pathname}studio/`) && !isShown) return;
  const { draft, comparison } = await ask("scenario-view", refTo(stored));
  const fields = comparison.differences.map(({ field }) => field);
  session.reveal(draft, fields);
  session.onchange();
}

/** What cannot be opened is reported, and the editor starts without it. */
export async function sessionAt(address, library) {
  const attempt = (operation, body) => ask(operation, body).catch((error) => void complain(error));
  const [suite, id, dfen] = ["suite", "id", "dfen"].map((name) => address.get(name));
  const stored = id && (await attempt("scenario", { suite: suite ?? "", id }));
  const kept = await claimDraft((other, isOurs) =>
    isRequested(other, address, new URLSearchParams(other.search), stored, isOurs),
  );
  if (kept) {
    history.replaceState({ place: kept.place, ...history.state }, "");
    if (!kept.work.deleted) tell("This is your draft, as you left it. It is not saved yet.");
    const resumed = new Session(library, kept.work.draft, ask).resume(kept.work);
    if (stored) noteVerdictSeen(resumed, stored);
    return resumed;
  }
  const variant =
    Object.keys(library.games).find((name) => name === address.get("variant")) ??
    (stored?.draft?.setup ?? library.start).variant;
  const setup = dfen && (await attempt("read-dfen", { dfen, variant }))?.setup;
  const session = new Session(library, blankDraft(setup || startSetup(library, variant)), ask);
  session.destination = defaultDestination(library, readText(LAST_SUITE));
  if (stored) {
    session.seen = seenOf(stored);
    session.open(stored);
  }
  if (stored) noteVerdictSeen(session, stored);
  if (stored && setup)
    session.edit({ setup, answer: fitToGame(stored.draft.answer, library.games[variant]) });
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
  if (search !== location.search) history.replaceState(history.state, "", search);
}
