// askform.validate in Chromium, against the same validator run natively.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { example, repository, validate, validateText } from "./support/cli.ts";
import { assets, inject, openShell } from "./support/host.ts";

async function withScript(t, options = {}) {
  const { frame } = await openShell(t, options);
  await inject(frame, `<p></p><script src="${assets}/askform.js"></script>`);
  return frame;
}

for (const name of ["conformance", "replies"]) {
  test(`every case of ${name}.jsonl gives the same Result in both`, async (t) => {
    const frame = await withScript(t);
    const lines = readFileSync(join(repository, `validator/testdata/${name}.jsonl`), "utf8").trim().split("\n");

    // The page reads the cases, because its JSON can keep a number's digits.
    const cases = await frame.evaluate(async (lines) => {
      const cases = [];
      for (const line of lines) {
        const c = JSON.parse(line, (_, value, { source }) => (typeof value == "number" ? JSON.rawJSON(source) : value));
        const [form, reply] = [JSON.stringify(c.form), c.reply ?? JSON.stringify(c.answers)];
        cases.push({ name: c.name, form, reply, result: JSON.stringify(await window.askform.validate(form, reply)) });
      }
      return cases;
    }, lines);

    assert.ok(cases.length > 70);
    for (const { name, form, reply, result } of cases) {
      assert.equal(result, validateText(form, reply).trim(), name);
    }
  });
}

test("it takes values as well as text, and needs no element", async (t) => {
  const frame = await withScript(t);
  const [form, answers] = [example("everything"), example("everything.answers")];
  const results = await frame.evaluate(
    ([form, answers]) => Promise.all([[form, answers], [form], [form, null], [undefined]].map((args) => window.askform.validate(...args))),
    [form, answers],
  );
  assert.deepEqual(results[0], validate(form, JSON.stringify(answers)));
  assert.deepEqual(results.map(({ status }) => status), ["answered", "valid", "unanswered", "invalid"]);
});

test("it rejects where WebAssembly is forbidden", async (t) => {
  const frame = await withScript(t, { policy: "noWasm" });
  await assert.rejects(frame.evaluate((form) => window.askform.validate(form), example("decision")), /WebAssembly/);
});
