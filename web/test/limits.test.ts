// Input over a limit is refused by name, and within 256 MB.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { test } from "node:test";

import { formOf } from "./support/cli.ts";
import { atLimits, overLimits, underCap } from "./support/limits.ts";

for (const how of ["just", "far"]) {
  for (const [name, files] of overLimits(how)) {
    test(`${name}, ${how} over the limit`, () => {
      const [program, ...args] = underCap("validate", ...files);
      const { stdout, stderr } = spawnSync(program, args, { encoding: "utf8", maxBuffer: 64 << 20 });
      assert.equal(stderr, "");
      assert.deepEqual(
        JSON.parse(stdout).errors.map(({ code }) => code),
        ["too_large"],
      );
    });
  }
}

// make bench draws every such form on every surface.
test("the largest forms that compile can be drawn", () => {
  const forms = atLimits();
  for (const [name, to] of [["long dispositions", "elicit"], ["many choices", "widget"], ["spans of code", "page"], ["words set apart in code", "page"], ["a link used again", "page"], ["a long diff", "page"]]) {
    const [program, ...args] = underCap("render", forms.get(name), "--to", to);
    const { status, stderr } = spawnSync(program, args, { encoding: "utf8", stdio: ["ignore", "ignore", "pipe"] });
    assert.deepEqual([status, stderr], [0, ""], name);
  }
});

test("a server outlives one huge typed reply after another", async (t) => {
  const [program, ...args] = underCap("serve");
  const server = spawn(program, args, { env: {}, stdio: ["ignore", "ignore", "pipe"] });
  t.after(() => server.kill());
  const [url] = await once(createInterface(server.stderr), "line");
  const form = formOf({ id: "kit", type: "multi_select", options: ["tents", "maps"] }, { id: "name", type: "text_input" });
  for (const words of ["ab, ", "1 and ", "x ", "1 ", "x "]) {
    const reply = `1: all but ${words.repeat(3.6e6 / words.length)}`;
    const response = await fetch(`${url}v1/validate`, { method: "POST", body: JSON.stringify({ form, reply }) });
    assert.equal((await response.json()).status, "invalid");
  }
});
