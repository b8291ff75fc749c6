import assert from "node:assert/strict";
import { test } from "node:test";

import { parseExactly } from "../src/element/json.ts";

test("with no JSON.rawJSON, a number that a double would change keeps its digits", (t) => {
  const { rawJSON } = JSON;
  JSON.rawJSON = undefined;
  t.after(() => (JSON.rawJSON = rawJSON));
  const text = String.raw`{"a\" 9007199254740993":[9007199254740993,-0.12345678901234567891,1.50,1e3,"12345678901234567890\\"]}`;
  const values = ["9007199254740993", "-0.12345678901234567891", 1.5, 1000, "12345678901234567890\\"];
  assert.deepEqual(parseExactly(text), { 'a" 9007199254740993': values });
});
