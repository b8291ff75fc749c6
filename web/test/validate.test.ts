// askform.validate in Chromium, against the same validator run natively.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { example, file, formOf, importReply, repository, validate, validateText } from "./support/cli.ts";
import { assets, engines, fragment, inject, openShell, widget } from "./support/host.ts";

async function withScript(t, options = {}) {
  const { frame } = await openShell(t, options);
  await inject(frame, `<p></p><script src="${assets}/askform.js"></script>`);
  return frame;
}

for (const [name, fewest] of [["conformance", 71], ["replies", 71], ["readings", 71], ["reviews", 6], ["grammar", 10]]) {
  test(`every case of ${name}.jsonl gives the same Result in both`, async (t) => {
    const frame = await withScript(t);
    const lines = readFileSync(join(repository, `surface/testdata/${name}.jsonl`), "utf8").trim().split("\n");

    // The page reads the cases, because its JSON can keep a number's digits.
    const cases = await frame.evaluate(async (lines) => {
      const cases = [];
      for (const line of lines) {
        const c = JSON.parse(line, (_, value, { source }) => (typeof value == "number" ? JSON.rawJSON(source) : value));
        const [form, reply] = [JSON.stringify(c.form), c.reply ?? JSON.stringify(c.answers)];
        cases.push({ name: c.name, form, reply, from: c.from, result: JSON.stringify(await window.askform.validate(form, reply, { from: c.from })) });
      }
      return cases;
    }, lines);

    assert.ok(cases.length >= fewest);
    for (const { name, form, reply, from, result } of cases) {
      assert.equal(result, validateText(form, reply, from).trim(), name);
    }
  });
}

test("a form's own schema is held to its draft's metaschema in both, whichever draft comes first", async (t) => {
  const frame = await withScript(t);
  const drafts = ["draft-07/schema#", "draft/2019-09/schema", "draft-04/schema#", "draft/2020-12/schema", "draft-06/schema#"];
  for (const draft of drafts) {
    for (const [minLength, reply, status] of [[-1, "abc", "invalid"], [2, "a", "invalid"], [2, "abc", "answered"]]) {
      const schema = { $schema: `http${draft.startsWith("draft/") ? "s" : ""}://json-schema.org/${draft}`, type: "string", minLength };
      const form = formOf({ id: "a", type: "request", name: "word", schema });
      const result = await frame.evaluate(([form, a]) => window.askform.validate(form, { a }), [form, reply]);
      assert.deepEqual(result, validate(form, JSON.stringify({ a: reply })), draft);
      assert.equal(result.status, status, draft);
    }
  }
});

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

test("a client shows another protocol's request, and answers in that protocol", async (t) => {
  const { page, frame } = await openShell(t);
  await inject(frame, `<p></p><script src="${assets}/askform.js"></script>`);
  const properties = { notify: { type: "boolean", title: "Tell the team?" }, count: { type: "integer", title: "How many?" } };
  const request = { message: "Release", requestedSchema: { type: "object", properties, required: ["notify"] } };
  await frame.evaluate(async (request) => {
    const element = document.body.appendChild(document.createElement("ask-form"));
    element.dataset.form = JSON.stringify(await window.askform.import(request));
    element.addEventListener("askform:response", ({ detail }) => (window.result = window.askform.replyTo(request, detail.reply)));
  }, request);
  const form = widget(page, frame);
  await form.radio("No").check();
  await form.textbox("How many?").fill("3");
  await form.submit();
  assert.deepEqual(await frame.evaluate(() => window.result), { action: "accept", content: { notify: false, count: 3 } });

  const refused = await frame.evaluate((request) => window.askform.replyTo(request, { count: 3 }).catch((error) => error.result), request);
  assert.deepEqual([refused.errors[0].field, refused.accepted], ["notify", { count: 3 }]);
  await assert.rejects(frame.evaluate(() => window.askform.import({ requestedSchema: { $ref: "#" } })), /back to itself/);
  await assert.rejects(frame.evaluate(() => window.askform.import({ id: "a", reason: "confirmation", expiresAt: "2001-01-01" })), /expired/);
});

test("every case of imports.jsonl gives the same reply in both", async (t) => {
  const frame = await withScript(t);
  const cases = readFileSync(join(repository, "surface/testdata/imports.jsonl"), "utf8").trim().split("\n").map((line) => JSON.parse(line));
  assert.ok(cases.length > 10);
  for (const { name, request, reply } of cases) {
    const inPage = await frame.evaluate(([request, reply]) => window.askform.replyTo(request, reply).catch((error) => error.result), [request, reply]);
    assert.deepEqual(inPage, importReply(request, reply), name);
  }
});

for (const engine of engines) {
  test(`a widget asks again only what is open, and its reply merges (${engine})`, async (t) => {
    const definition = formOf(
      { id: "name", type: "text_input" },
      { id: "days", type: "number", maximum: 365 },
      { id: "found", type: "triage", triage_items: [{ label: "Leak" }, { label: "Typo" }], dispositions: ["fix", "ignore"] },
    );
    const first = { name: "billing", days: 900, found: { Leak: "fix" } };
    const { page, frame } = await openShell(t);
    await inject(frame, fragment(definition, engine, "--answers", file(first)));
    const form = widget(page, frame);
    await form.until(engine);
    assert.doesNotMatch(await form.text(), /Question name|Leak/);
    assert.match(await form.text(), /You wrote “900”/);
    await form.textbox("Question days").fill("90");
    await form.radio("ignore").check();
    await form.submit();
    const { responses } = validate(definition, JSON.stringify([first, ...(await form.sent())]));
    assert.deepEqual(responses, { name: "billing", days: 90, found: { Leak: "fix", Typo: "ignore" } });
  });
}
