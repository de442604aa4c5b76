import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { FolderStore } from "#model/folder-store.js";
import { memoryStore } from "./fixtures.js";

/** A studio that keeps values in `disk`. */
const studio = (disk) => async (_, { name, value }) => {
  if (!name) return { ...disk };
  if (value === null) delete disk[name];
  else disk[name] = value;
  return {};
};
const stopped = () => new Promise(() => {});

async function opened(browser, folder, disk) {
  const store = new FolderStore(browser, folder, studio(disk));
  await store.refresh();
  await settle();
  return store;
}

test("the last write reaches every port, and none stays in the browser to come back", async () => {
  const [disk, texts] = [{}, new Map()];
  const first = await opened(memoryStore(texts), "f", disk);
  for (const value of [1, 2, 3]) first.write("draft.a", value);
  await settle();
  const second = await opened(memoryStore(), "f", disk);
  assert.deepEqual([second.read("draft.a"), texts.size], [3, 0]);
  second.write("draft.a", null);
  await first.refresh();
  assert.deepEqual(first.names("draft."), []);
});

test("what a stopped studio missed waits for its own folder", async () => {
  const [own, other, browser] = [{}, {}, memoryStore()];
  assert.equal(new FolderStore(browser, "own", stopped).write("draft.a", 1), true);
  assert.deepEqual((await opened(browser, "other", other)).names("draft."), []);
  assert.equal((await opened(browser, "own", own)).read("draft.a"), 1);
  assert.deepEqual([own, other], [{ "draft.a": 1 }, {}]);
});

test("what the studio cannot write stays in the browser", async () => {
  const browser = memoryStore();
  new FolderStore(browser, "f", () => Promise.reject(new Error("full"))).write("draft.a", 1);
  await settle();
  assert.equal((await opened(browser, "f", {})).read("draft.a"), 1);
});

test("a release's draft stays in the browser until a folder's page works on it", async () => {
  const [disk, browser] = [{}, memoryStore()];
  browser.write("draft.old", 1);
  const store = await opened(browser, "f", disk);
  assert.deepEqual([store.names("draft."), disk], [["draft.old"], {}]);
  store.write("draft.old", 2);
  await settle();
  assert.deepEqual([browser.names(""), disk], [[], { "draft.old": 2 }]);
});
