import assert from "node:assert/strict";
import { test } from "node:test";
import { isRequested, storedDrafts, storedSeen, storeDraft } from "#model/drafts.js";
import { defaultDestination, Session } from "#model/session.js";
import { answer, draft, entry, memoryStore } from "./fixtures.js";

const stored = (title, fields) =>
  entry("a", { revision: title, draft: draft({ title }), ...fields });
const refusal = (status, details) => Promise.reject({ status, details });

/** `replies` has a function for each operation that the test expects. */
function editing(replies = {}, opened = stored("First")) {
  const ask = async (operation, body) => ({ position: () => ({}), library: () => ({}), ...replies })[operation](body);
  const session = new Session({}, draft(), ask);
  if (opened) session.open(opened);
  return session;
}

test("typing is undone in one step, and a new edit drops what was undone", () => {
  const session = editing();
  for (const title of ["A", "AB"]) session.edit({ title }, "title");
  session.edit({ tags: ["x"] });
  session.undo();
  assert.deepEqual(session.draft, draft({ title: "AB" }));
  session.undo();
  session.undo();
  assert.deepEqual([session.draft.title, session.dirty], ["First", false]);
  session.redo();
  session.edit({ title: "C" }, "title");
  session.redo();
  assert.deepEqual(session.draft, draft({ title: "C" }));
  session.undo();
  assert.equal(session.draft.title, "AB");
});

test("another suite is an unsaved change, and loose input is work that a save would skip", () => {
  const session = editing();
  session.hold("typed", { value: "a4" });
  assert.deepEqual([session.dirty, session.hasWork], [false, true]);
  session.hold("typed", null);
  assert.equal(session.hasWork, false);
  session.destination = { suite: "other.json", newSuite: "" };
  assert.equal(session.dirty, true);
});

test("copying the engine's answer by hand after undoing it is a correction", async () => {
  const engines = answer({ expectedMoves: ["a2a3"], answerSource: "engine" });
  const session = editing({ correct: () => ({ answer: engines }) });
  assert.equal(await session.acceptEngine(), true);
  assert.deepEqual(session.draft.answer, engines);
  session.undo();
  session.expect({ expectedMoves: ["a2a3"] });
  assert.equal(session.draft.answer.correctedAfterEngine, true);
});

test("clearing the moves drops the credits only if nothing else is expected", () => {
  const sourceAfterClearing = (fields) => {
    const session = editing();
    session.edit({ answer: answer({ expectedMoves: ["a2a3"], answerSource: "model", ...fields }) });
    session.clearMoves();
    return session.draft.answer.answerSource;
  };
  assert.equal(sourceAfterClearing({}), null);
  assert.equal(sourceAfterClearing({ expectedTurnCount: 1 }), "model");
});

test("a late correction does not overwrite a newer edit", async () => {
  const session = editing({ correct: () => ({ answer: answer({ expectedMoves: [] }) }) });
  const accepting = session.acceptEngine();
  session.expect({ expectedMoves: ["a2a4"] });
  assert.deepEqual([await accepting, session.draft.answer.expectedMoves], [false, ["a2a4"]]);
});

test("a save shows what was merged, but never over what was typed meanwhile", async () => {
  const session = editing({ save: () => stored("Merged", { merged: true }) });
  await session.save(session.stored);
  assert.deepEqual([session.draft.title, session.dirty], ["Merged", false]);
  const saving = session.save(session.stored);
  assert.equal(session.saving, true);
  session.edit({ title: "Typed" });
  await saving;
  assert.deepEqual([session.draft.title, session.dirty, session.saving], ["Typed", true, false]);
});

test("a save names the earlier ones whose replies were lost, also after a reload", async () => {
  const [outcomes, named] = [[422, 0, 500, 200, 200], []];
  const save = ({ unconfirmed }) => {
    const status = outcomes[named.push(unconfirmed?.drafts.map(({ title }) => title)) - 1];
    return status === 200 ? stored("Saved") : refusal(status);
  };
  let session = editing({ save }, null);
  for (const title of "ABCDE") {
    session.edit({ title });
    await session.save(session.stored).catch(() => {});
    session = editing({ save }, null).resume(session.work);
  }
  assert.deepEqual(named, [undefined, undefined, ["B"], ["B", "C"], undefined]);
});

test("a conflict keeps the draft and says what happened to the file", async () => {
  const session = editing({ save: () => refusal(409, { theirs: null }) });
  await assert.rejects(session.save(session.stored));
  assert.deepEqual([session.elsewhere, session.draft.title], ["removed", "First"]);
});

test("a change in the file replaces the draft only if there is no work", async () => {
  const [idle, busy] = [1, 2].map(() => editing({ scenario: () => stored("Theirs") }));
  busy.edit({ title: "Mine" });
  assert.deepEqual([await idle.follow(), idle.draft.title], ["reloaded", "Theirs"]);
  await busy.follow();
  assert.deepEqual([busy.elsewhere, busy.draft.title], ["changed", "Mine"]);
  assert.equal(busy.stored.revision, "First");
});

test("a removal is reported once, and leaves something to save", async () => {
  const session = editing({ scenario: () => refusal(404) });
  assert.deepEqual([await session.follow(), await session.follow()], ["removed", undefined]);
  assert.equal(session.dirty, true);
});

test("a deletion can be undone after a reload, even if its reply was lost", async () => {
  const record = { suite: "suite.json", id: "a" };
  const replies = {
    delete: ({ rehearse }) => (rehearse ? record : refusal(0)),
    scenario: () => refusal(404),
    restore: ({ deleted }) => deleted === record && stored("First"),
  };
  const first = editing(replies);
  first.edit({ title: "Unsaved" });
  await assert.rejects(first.delete());
  const session = editing(replies, null).resume(first.work);
  await session.follow();
  assert.deepEqual([session.stored, session.elsewhere, session.hasWork], [null, null, true]);
  await session.restore();
  assert.deepEqual([session.stored.id, session.deleted, session.dirty], ["a", null, true]);
});

test("a refused deletion leaves nothing to undo", async () => {
  const session = editing({ delete: ({ rehearse }) => (rehearse ? {} : refusal(422)) });
  await assert.rejects(session.delete());
  assert.deepEqual([session.stored.id, session.hasWork], ["a", false]);
});

test("a copy is work at once, and a variation keeps only position, tags and suite", () => {
  const [copy, variation] = [editing(), editing()];
  copy.detach({});
  assert.deepEqual([copy.stored, copy.hasWork], [null, true]);
  const taken = answer({ expectedMoves: [], answerSource: "model", correctedAfterEngine: true });
  variation.edit({ description: "Why", tags: ["x"], answer: taken });
  variation.vary();
  assert.deepEqual(variation.draft, draft({ tags: ["x"] }));
  assert.deepEqual([variation.destination.suite, variation.hasWork], ["suite.json", false]);
});

test("an edit follows a scenario to its one new place, and never to one that was there", async () => {
  const placeAfter = async (before, after) => {
    const scenario = (ref) => (ref.id === "a" && ref.suite === "suite.json" ? refusal(404) : stored("First", ref));
    const session = editing({ scenario, library: () => ({ scenarios: after }) }, null);
    session.library = { scenarios: before };
    session.open(stored("First"));
    session.edit({ title: "Mine" });
    return [await session.follow(), session.destination.suite, session.stored.id].join(" ");
  };
  const [moved, retitled] = [entry("a", { suite: "b.json" }), entry("z", { derivedFrom: "current" })];
  assert.equal(await placeAfter([], [moved]), "moved b.json a");
  assert.equal(await placeAfter([], [retitled]), "moved suite.json z");
  assert.equal(await placeAfter([moved], [moved, retitled]), "moved suite.json z");
  for (const [before, after] of [[[moved], [moved]], [[], [moved, retitled]], [[], [entry("z")]]])
    assert.equal(await placeAfter(before, after), "removed suite.json a");
});

test("a stored draft resumes whole, and is removed once there is no work", () => {
  const [session, store] = [editing(), memoryStore()];
  session.reveal(session.draft, ["expectedMoves"]);
  session.edit({ title: "Unsaved" });
  storeDraft(store, "older", session, { time: 1 });
  storeDraft(store, "newer", session, { time: 2 });
  store.write("draft.future", { version: 2, time: 3 });
  const ids = () => storedDrafts(store).map(({ id }) => id);
  assert.deepEqual(ids(), ["newer", "older"]);
  const resumed = editing({}, null).resume(storedDrafts(store)[0].work);
  assert.deepEqual(resumed.work, session.work);
  session.undo();
  storeDraft(store, "newer", session, { time: 4 });
  assert.deepEqual(ids(), ["older"]);
  assert.deepEqual(storedSeen(store, "", entry("a")), session.seen);
  assert.deepEqual(storedSeen(store, "another browser", entry("a")), []);
});

test("an address takes only the draft that it asks for", () => {
  const left = { id: "7", work: { stored: entry("a") } };
  const takes = (search, scenario, isOurs = true) =>
    isRequested(left, new URLSearchParams(search), new URLSearchParams("dfen=x"), scenario, isOurs);
  assert.ok(takes("draft=7", null, false) && !takes("", null, false));
  assert.ok(takes("") && takes("draft=7") && takes("dfen=x") && takes("id=a", entry("a")));
  assert.ok(!(takes("new") || takes("draft=8") || takes("dfen=y") || takes("id=b", entry("b"))));
});

test("a new scenario goes to the suite last saved to, or else to the default suite", () => {
  const [pawns, mine] = [
    { key: "pawns.json", title: "Pawns" },
    { key: "mine.json", title: "My scenarios" },
  ];
  const destination = (last, ...suites) => Object.values(defaultDestination({ suites }, last));
  assert.deepEqual(destination("pawns.json", mine, pawns), ["pawns.json", ""]);
  assert.deepEqual(destination("deleted.json", pawns, mine), ["mine.json", ""]);
  assert.deepEqual(destination(null, pawns), ["", "My scenarios"]);
});

test("a mirror that arrives late does not replace what was typed meanwhile", async () => {
  const mirrored = draft({ title: "Mirrored" });
  const session = new Session({}, draft(), async () => ({ draft: mirrored }));
  session.open(stored("First"));
  const late = session.mirror(session.stored);
  session.edit({ title: "Typed" });
  assert.deepEqual([await late, session.draft.title, session.stored.id], [false, "Typed", "a"]);
  assert.equal(await session.mirror(session.stored), true);
  assert.deepEqual([session.draft.title, session.stored], ["Mirrored", null]);
});
