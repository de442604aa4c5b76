import assert from "node:assert/strict";
import { test } from "node:test";
import { Queue } from "#model/queue.js";
import { reviewStatus } from "#model/reviews.js";
import { entry, memoryStore, NOW, review } from "./fixtures.js";

const listing = () => ({
  scenarios: [
    entry("core", { core: true, statements: [0, 1] }),
    entry("white", { mirror: 2 }),
    entry("black", { mirror: 1, tags: ["pawns"] }),
    entry("vetted", { reviewState: "vetted", standing: [review("Strauß", "approved")] }),
    entry("stale", { reviewState: "stale", suite: "other.json" }),
  ],
  statements: [
    { text: "One.", needs: 1 },
    { text: "Two, which also cites a missing scenario.", needs: 2 },
  ],
});

function queueFor(name, filter) {
  const ask = async (_, { by, verdict }) => reviewStatus([review(by, verdict)], "current", NOW);
  const queue = new Queue(listing(), { ask, store: memoryStore(), reviewer: () => name });
  Object.assign(queue.filter, filter);
  return queue;
}

const label = (item) => item?.map(({ id }) => id).join("+");
const order = (queue) => queue.items.map(label);

async function approve(queue, id) {
  const item = queue.find(entry(id));
  for (const index of item.keys()) await queue.record(item, index, { verdict: "approved" });
}

test("the core comes first, then the most urgent, and a mirror shares its item", () => {
  assert.deepEqual(order(queueFor(null)), ["core", "stale", "white+black", "vetted"]);
});

test("progress is the reviewer's own, under any spelling of their name", () => {
  assert.deepEqual(queueFor("STRAUSS").progress, { statements: [0, 2], all: [1, 4] });
  assert.deepEqual(queueFor("Another").progress, { statements: [0, 2], all: [0, 4] });
  assert.deepEqual(order(queueFor("STRAUSS", { show: "judged" })), ["vetted"]);
});

test("a statement is vetted when every scenario that it cites is", async () => {
  const queue = queueFor("A");
  await approve(queue, "core");
  assert.deepEqual(queue.progress.statements, [1, 2]);
});

test("the rulebook keeps its order whatever is urgent", () => {
  const queue = queueFor(null);
  for (const cited of queue.listing.scenarios) cited.statements = [0];
  assert.deepEqual(order(queue), ["core", "white+black", "stale", "vetted"]);
});

test("a filter keeps a pair if either of the two fits", () => {
  assert.deepEqual(order(queueFor(null, { tag: "pawns" })), ["black+white"]);
  assert.deepEqual(order(queueFor(null, { from: "other.json" })), ["stale"]);
  assert.deepEqual(order(queueFor(null, { show: "core" })), ["core"]);
});

test("stepping wraps round, and works from the mirror too", () => {
  const queue = queueFor("Strauß");
  queue.item = queue.find(entry("black"));
  assert.deepEqual([label(queue.neighbour(1)), label(queue.neighbour(-1))], ["core", "stale"]);
});

test("a pair is judged only when both are", async () => {
  const queue = queueFor("A");
  const pair = queue.find(entry("white"));
  await queue.record(pair, 0, { verdict: "approved" });
  assert.equal(queue.isJudged(pair), false);
  await queue.record(pair, 1, { verdict: "approved" });
  assert.equal(queue.isJudged(pair), true);
});

test("undo takes the item on the screen, and then goes back through the verdicts", async () => {
  const [queue, undone] = [queueFor("Strauß"), []];
  await approve(queue, "core");
  await approve(queue, "white");
  queue.item = queue.find(entry("vetted"));
  for (let item; (item = queue.undoable); await queue.withdraw(item)) undone.push(label(item));
  assert.deepEqual(undone, ["vetted", "white+black", "core"]);
  assert.deepEqual(queue.progress.all, [0, 4]);
});

test("a newer listing keeps the place when an edit has changed the derived id", () => {
  const queue = queueFor(null);
  queue.item = queue.find(entry("core"));
  queue.relist({ scenarios: [entry("other"), entry("core-2", { title: "The core" })] });
  assert.equal(label(queue.item), "core-2");
  queue.relist({ scenarios: [entry("other")] });
  assert.equal(queue.item, null);
});
