// Payloads against the official SDKs' own schemas, and answers against Ajv.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ElicitRequestFormParamsSchema, ElicitResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { Ajv } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";

// The package exports its parsers only through a connection.
import { zCreateElicitationRequest, zCreateElicitationResponse } from "../node_modules/@agentclientprotocol/sdk/dist/v1/schema/zod.gen.js";
import { askform, example, exampleNames, file, formOf, repository, validate } from "./support/cli.ts";

const render = (form, ...flags) => JSON.parse(askform("render", file(form), "--to", ...flags));

// The parsers drop a keyword that they do not know, so equality shows that there is none.
for (const name of exampleNames) {
  test(`the SDKs take ${name} unchanged`, () => {
    for (const protocol of ["2025-06-18", "2025-11-25", "2026-07-28"]) {
      const params = render(example(name), "elicit", "--protocol", protocol);
      assert.deepEqual(ElicitRequestFormParamsSchema.parse(params), params);
      if (protocol == "2025-06-18") assert.doesNotMatch(JSON.stringify(params), /"(mode|oneOf|items)":/);
    }
    const params = render(example(name), "acp");
    assert.deepEqual(zCreateElicitationRequest.parse(params), params);
  });
}

test("the reply to an imported request is a result of its protocol", () => {
  const request = file(render(example("decision"), "acp"));
  const result = JSON.parse(askform("import", request, file("2\nnote: soon", "txt")));
  assert.deepEqual(result.content, { q01_queue: "Redis streams" });
  assert.deepEqual(ElicitResultSchema.parse(result), result);
  assert.deepEqual(zCreateElicitationResponse.parse(result), result);
});

function ajvVerdicts(form) {
  const schema = render(form, "schema");
  const checks = [Ajv, Ajv2020].map((Dialect) => addFormats(new Dialect({ strict: false })).compile(schema));
  return (answers) => checks.map((check) => check(answers));
}

test("Ajv accepts the responses of every answered case", () => {
  const cases = ["conformance", "replies"]
    .flatMap((name) => readFileSync(join(repository, `surface/testdata/${name}.jsonl`), "utf8").trim().split("\n"))
    .map((line) => JSON.parse(line))
    // Ajv never looks at a property named __proto__, and so calls it an extra one.
    .filter(({ expect }) => expect.responses && !Object.hasOwn(expect.responses, "__proto__"));
  assert.ok(cases.length > 80);
  for (const { name, form, expect } of cases) assert.deepEqual(ajvVerdicts(form)(expect.responses), [true, true], name);
});

test("Ajv and the validator agree on good and bad canonical answers", () => {
  const options = ["p", "q", "r"];
  const items = [{ label: "x" }, { label: "y" }];
  for (const [question, good, bad] of [
    [{ type: "text_input", min_length: 2, max_length: 3, pattern: "^[a-z😀]+$" }, ["ab", "😀😀😀"], ["a", "abcd", "AB", "", undefined]],
    [{ type: "textarea" }, ["a\nb"], [" \n", []]],
    [{ type: "text_input", format: "email" }, ["a@example.com"], ["a"]],
    [{ type: "text_input", format: "uri" }, ["https://example.com"], ["example"]],
    [{ type: "text_input", format: "date-time" }, ["2027-03-15T10:00:00Z"], ["2027-03-15"]],
    [{ type: "number", minimum: 0, maximum: 9, integer: true }, [0, 9], [-1, 10, 1.5]],
    [{ type: "date" }, ["2028-02-29"], ["2027-02-29"]],
    [{ type: "boolean" }, ["No"], ["Maybe"]],
    [{ type: "decision", options }, ["p"], ["s", { other: "s" }]],
    [{ type: "decision", options, allow_other: true }, [{ other: "s" }], ["s", { other: " " }]],
    [{ type: "multi_select", options, max_items: 2 }, [["q", "p"]], [[], options, ["p", "p"], ["s"]]],
    [{ type: "ranking", options, top_n: 2 }, [["r", "p"]], [["p"], options, ["p", "p"]]],
    [{ type: "triage", triage_items: items, dispositions: options }, [{ x: "p", y: "p" }], [{ x: "p" }, { x: "p", y: "s" }, { x: "p", y: "p", z: "p" }]],
    [{ type: "assumption_review", assumptions: items }, [{ x: "accept", y: { edit: "z" } }], [{ x: "accept", y: "edit" }]],
  ]) {
    const form = formOf({ id: "a", ...question });
    const ajv = ajvVerdicts(form);
    for (const a of [...good, ...bad]) {
      const verdicts = [validate(form, JSON.stringify({ a })).success, ...ajv(a === undefined ? {} : { a })];
      assert.deepEqual(verdicts, Array(3).fill(good.includes(a)), JSON.stringify([question, a]));
    }
  }
  const form = formOf({ id: "a", type: "boolean" }, { id: "b", type: "date", show_if: { field: "a", in: ["Yes"] } });
  for (const answers of [{ a: "No" }, { a: "Yes" }, { a: "Yes", b: "2027-03-15" }, { a: "No", c: 1 }]) {
    assert.deepEqual(ajvVerdicts(form)(answers), Array(2).fill(validate(form, JSON.stringify(answers)).success));
  }
});
