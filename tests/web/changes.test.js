import assert from "node:assert/strict";
import { test } from "node:test";
import { ChangeStore } from "#model/change-store.js";
import * as model from "#model/changes.js";
import { listingWith } from "#model/overlay.js";
import { rebaseUpdate, withAllSeen, withLog } from "#model/received.js";
import { entry, FakeStorage, NOW, review, testData } from "./fixtures.js";

const { allOf, changesFile, NO_CHANGES, withSave, withUpdates, withVerdict } = model;
const suite = "suite.json";
const version = (title) => title && { title };
const edit = (id, base, scenario, fields) => ({
  suite,
  id,
  base: version(base),
  scenario: version(scenario),
  row: scenario && { title: scenario, digest: "current", standing: [] },
  ...fields,
});
const verdict = (id, ...words) => ({ suite, id, title: id, review: review(...words) });
const saved = (...edits) => edits.reduce((changes, one) => withSave(changes, [one]), NO_CHANGES);
const sent = (changes) => withUpdates(changes, allOf(changes).map((c) => [c, { isSent: true }]));
const given = ({ verdicts }) => verdicts.map(({ review }) => review.verdict);

test("a scenario has one edit, from its first base, and none once that is restored", () => {
  const twice = saved(edit("a", "One", "Two"), edit("a", "Two", "Three"));
  assert.deepEqual(twice.edits, [edit("a", "One", "Three", { sent: [], sentAs: [] })]);
  assert.deepEqual(withSave(twice, [edit("a", "Three", "One")]).edits, []);
  assert.deepEqual(saved(edit("a", null, "New"), edit("a", "New", null)).edits, []);
});

test("restoring a scenario after its edit was sent is a new change", () => {
  const { edits } = withSave(sent(saved(edit("a", "One", "Two", { change: "1" }))), [
    edit("a", "Two", "One"),
  ]);
  assert.deepEqual(edits, [edit("a", "One", "One", { sent: [version("Two")], sentAs: ["1"] })]);
});

test("verdicts follow a move and go with a deletion", () => {
  const judged = withVerdict(NO_CHANGES, verdict("a", "A", "approved"), []);
  const [gone, arrived] = [edit("a", "One", null), edit("a", null, "One", { suite: "new.json" })];
  assert.equal(withSave(judged, [arrived, gone]).verdicts[0].suite, "new.json");
  assert.deepEqual(withSave(judged, [gone]).verdicts, []);
});

test("a withdrawal is sent only if somebody else may have the verdict", () => {
  const approval = verdict("a", "Strauß", "approved");
  const withdrawal = verdict("a", "STRAUSS", "withdrawn");
  const judged = withVerdict(NO_CHANGES, approval, []);
  assert.deepEqual(given(withVerdict(judged, withdrawal, [])), []);
  assert.deepEqual(given(withVerdict(sent(judged), withdrawal, [])), ["approved", "withdrawn"]);
  assert.deepEqual(given(withVerdict(NO_CHANGES, withdrawal, [approval.review])), ["withdrawn"]);
});

test("an update misses a change that another tab has replaced", () => {
  const before = saved(edit("a", "One", "Two"));
  const after = withSave(before, [edit("a", "Two", "Three")]);
  assert.deepEqual(withUpdates(after, [[before.edits[0], null]]), after);
  assert.deepEqual(withUpdates(sent(before), [[before.edits[0], null]]), NO_CHANGES);
});

test("the queue shows edits and verdicts, and pairs only scenarios that are still mirrors", () => {
  const pair = (one, other, at) => [
    entry(one, { mirror: at + 1, core: true }),
    entry(other, { mirror: at }),
  ];
  const built = { scenarios: [entry("x"), ...pair("a", "b", 1), ...pair("c", "d", 3)], suites: [], statements: [{}] };
  const changes = saved(
    edit("x", "X", null),
    edit("a", "A", "Retitled"),
    edit("c", "C", "Rewritten", { row: { digest: "new" } }),
    edit("e", null, "Added", { suite: "new.json", suiteTitle: "New" }),
  );
  const judged = withVerdict(changes, verdict("b", "A", "disputed"), []);
  const { scenarios, suites } = listingWith(built, judged, NOW);
  assert.deepEqual(
    scenarios.map(({ id, mirror, core }) => `${id} ${mirror} ${core}`),
    ["a 1 true", "b 0 false", "c null true", "d null false", "e null false"],
  );
  assert.deepEqual([scenarios[0].title, scenarios[1].reviewState], ["Retitled", "disputed"]);
  assert.deepEqual(suites.at(-1), { key: "new.json", title: "New" });
});

test("withdrawing a verdict on a stale scenario leaves it stale", () => {
  const built = { scenarios: [entry("a", { reviewState: "stale" })], suites: [], statements: [] };
  const verdicts = [verdict("a", "A", "approved"), verdict("a", "A", "withdrawn")];
  const { scenarios } = listingWith(built, { ...NO_CHANGES, verdicts }, NOW);
  assert.equal(scenarios[0].reviewState, "stale");
});

const tab = (storage) => new ChangeStore(() => storage, "/team/rules/");
const add = (store, id) => store.update((changes) => withSave(changes, [edit(id, null, id)]));
const ids = (store) => store.unsent.map(({ id }) => id);

test("a tab whose storage was full overwrites nothing that another has stored since", () => {
  const storage = new FakeStorage();
  const [one, two] = [tab(storage), tab(storage)];
  storage.isFull = true;
  add(one, "a");
  assert.deepEqual([one.trouble, one.isAtRisk, tab(storage).trouble], ["full", true, "full"]);
  storage.isFull = false;
  add(two, "b");
  add(one, "c");
  assert.deepEqual([ids(tab(storage)), one.trouble, one.isAtRisk], [["b", "a", "c"], null, false]);
});

for (const text of ['{"version": 1, "ed', '{"version": 2, "edits": [], "verdicts": []}']) {
  test(`${text} is kept until the user takes it`, () => {
    const storage = new FakeStorage([["dicechess.changes /team/rules/", text]]);
    const store = tab(storage);
    add(store, "a");
    assert.deepEqual([store.trouble, ...storage.values()], ["unreadable", text]);
    assert.equal(store.takeUnreadable(), text);
    assert.deepEqual([store.trouble, ids(tab(storage))], [null, ["a"]]);
  });
}

test("the changes that a release stored give the file that it wrote", () => {
  const dump = testData("release/data/0843ec2/browser_storage.txt");
  const written = testData("release/data/0843ec2/changes.txt");
  const { current } = tab(new FakeStorage(Object.entries(dump)));
  const by = "Test Strauß";
  const { name, text } = changesFile(current, { ...written, by, now: new Date(written.created) });
  assert.deepEqual(JSON.parse(text), { ...written, version: 2, by });
  assert.equal(name, "dicechess-changes-127-0-0-1-33011-team-rules-test-strauß-2027-01-02-0749.json");
});

test("a file carries only its sender's verdicts", () => {
  const verdicts = [verdict("a", "A", "approved"), verdict("b", "B", "disputed")];
  const sender = { by: "b", site: "https://example.org/", now: new Date(NOW) };
  const { text } = changesFile({ ...NO_CHANGES, verdicts }, sender);
  assert.deepEqual(given(JSON.parse(text)), ["disputed"]);
});

test("what the log has leaves the changes, and is news again if it is undone later", () => {
  const changes = saved(edit("a", null, "A", { change: "1" }), edit("b", null, "B", { change: "2" }));
  const fate = { outcome: "added", text: "added", since: "" };
  const seen = withAllSeen(withLog(changes, { 1: fate }));
  assert.deepEqual([seen.edits.map(({ id }) => id), seen.received[0].title], [["b"], "A"]);
  assert.deepEqual(withLog(seen, { 1: fate }), seen);
  const [{ since, isSeen }] = withLog(seen, { 1: { ...fate, since: "removed" } }).received;
  assert.deepEqual([since, isSeen], ["removed", undefined]);
  const edited = withSave(seen, [edit("a", "A", "A again", { change: "3" })]);
  const { received } = withLog(edited, { 1: { ...fate, since: "changed" }, 3: fate });
  assert.deepEqual(received.map(({ change }) => change), ["3"]);
});

test("taking an edit back is kept until the edit itself has arrived", () => {
  const undone = edit("a", "One", "One", { sent: [version("Two")], sentAs: ["1"] });
  assert.notEqual(rebaseUpdate(undone, null, {}), null);
  assert.equal(rebaseUpdate(undone, null, { 1: {} }), null);
  assert.deepEqual(rebaseUpdate(undone, { base: {} }, { 1: {} }), { base: {}, sent: [], sentAs: [] });
});

test("a reply replaces neither its author's verdict nor their earlier reply", () => {
  const reply = verdict("a", "A", "replied", { to: "B", answers: "2027-01-01" });
  const all = [verdict("a", "A", "approved"), reply, reply];
  const changes = all.reduce((before, one) => withVerdict(before, one, []), NO_CHANGES);
  assert.deepEqual(given(changes), ["approved", "replied", "replied"]);
});

test("a sent dispute that the site has closed does not reopen itself", () => {
  const dispute = verdict("a", "A", "disputed");
  const reviews = [dispute.review, review("M", "closed", { to: "A", answers: dispute.review.on })];
  const listing = { scenarios: [entry("a", { reviews })], suites: [], statements: [] };
  const changes = sent(withVerdict(NO_CHANGES, dispute, []));
  assert.equal(listingWith(listing, changes, NOW).scenarios[0].reviewState, "unreviewed");
});

test("a verdict follows its scenario only if there is no doubt which that is", () => {
  const [approval, moved] = [verdict("a", "A", "approved"), entry("a", { suite: "moved.json" })];
  const other = entry("a", { suite: "other.json", digest: "other" });
  assert.equal(model.placeOf(approval, [other, moved]), moved);
  assert.equal(model.placeOf(approval, [other]), undefined);
  assert.equal(model.placeOf(approval, [moved, { ...moved, suite: "copy.json" }]), undefined);
});

test("discarding half of a move discards the other half", () => {
  const edits = [edit("a", "One", null), edit("a", null, "One", { suite: "new.json" })];
  const changes = { edits: [...edits, edit("b", null, "Two")] };
  assert.deepEqual(model.withOtherHalf(changes, edits[0]), edits);
  assert.deepEqual(model.withOtherHalf(changes, edits[1]), edits.toReversed());
});
