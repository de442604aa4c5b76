import assert from "node:assert/strict";
import { test } from "node:test";
import { including, without } from "../../studio/dicechess_studio/web/model/values.js";

test("a list that is not given counts as empty, and nothing is included twice", () => {
  assert.deepEqual(including(null, "a", "a"), ["a"]);
  assert.deepEqual(without(null, "a"), []);
});
