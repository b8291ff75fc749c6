// What `make dist` writes, used from outside the checkout. `make test-release` builds it first.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { newPage, serve } from "./support/browser.ts";
import { allExampleNames, askform, example, file, repository, scratch, validate } from "./support/cli.ts";
import { widget } from "./support/host.ts";
import { answerExample } from "./support/readme-example.ts";

const dist = join(repository, "bin/release");
const version = askform("--version").split(" ")[2];
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8", maxBuffer: 64 << 20 });
const packed = (ending) => join(dist, readdirSync(dist).find((name) => name.endsWith(ending)));
const noticed = (folder) => readFileSync(join(folder, "THIRD_PARTY_NOTICES.txt"), "utf8");

test("the checksums cover every file", () => {
  const sums = readdirSync(dist).filter((name) => name != "SHA256SUMS")
    .map((name) => `${createHash("sha256").update(readFileSync(join(dist, name))).digest("hex")}  ${name}`);
  assert.equal(sums.length, 2);
  assert.deepEqual(readFileSync(join(dist, "SHA256SUMS"), "utf8").trim().split("\n").sort(), sums.sort());
});

test("the archive's binary renders a form and accepts its answer, and has a notice for all that it links", async (t) => {
  run(scratch, "tar", "xzf", packed(".tar.gz"));
  const folder = join(scratch, readdirSync(scratch).find((name) => name.startsWith(`askform_${version}_`)));
  const form = "schema/examples/decision.json";
  const page = await newPage(t);
  await page.goto(pathToFileURL(file(run(folder, "./askform", "render", form, "--to", "page"), "html")).href);
  const shown = widget(page, page);
  await shown.until("wasm");
  await shown.keys("2", "Enter");
  const reply = file(await shown.element.getByLabel("Reply").inputValue());
  assert.deepEqual(JSON.parse(run(folder, "./askform", "validate", form, reply)).responses, { queue: "Redis streams" });

  const modules = [...run(folder, "go", "version", "-m", "askform").matchAll(/dep\t(\S+)\t(\S+)/g)];
  assert.ok(modules.length > 10);
  assert.match(noticed(folder), /@mermaid-js\/core@.*Braintree.*highlight\.js@.*Redistribution and use/s);
  assert.match(noticed(folder), /@codemirror\/view@.*Permission is hereby granted/s);
  for (const [, path, moduleVersion] of modules) assert.ok(noticed(folder).includes(`\n${path}@${moduleVersion}\n\n--- `), path);
});

const project = join(scratch, "project");
const installed = join(project, "node_modules/askform");
mkdirSync(project);
writeFileSync(join(project, "package.json"), '{"type": "module"}');
run(project, "npm", "install", "--offline", "--no-audit", "--no-fund", packed(".tgz"));

// The package's own examples, as written. apps/vite.test.ts runs the first.
const [, forPage, forNode] = [...readFileSync(join(installed, "README.md"), "utf8").matchAll(/```\w+\n(.*?)```/gs)].map(([, code]) => code);
writeFileSync(join(project, "plain.html"), `<!doctype html><link rel="icon" href="data:,">${forPage}`);

const serveFolder = (folder, base = "/") =>
  serve((request, response) => {
    const path = join(folder, new URL(request.url, "http://x").pathname.slice(base.length));
    const type = { ".js": "text/javascript", ".html": "text/html" }[extname(path)] ?? "application/octet-stream";
    if (request.url.startsWith(base) && existsSync(path)) response.writeHead(200, { "Content-Type": type, "Access-Control-Allow-Origin": "*" }).end(readFileSync(path));
    else response.writeHead(404).end();
  });

test("the package works from a plain page", async (t) => answerExample(t, `${await serveFolder(project)}/plain.html`));

test("the package validates in Node.js, which then exits", () => {
  assert.match(run(project, process.execPath, "--input-type=module", "--eval", forNode), /status: 'answered',\s+responses: { go: 'Yes' }/);
});

test("in Node.js, bytes are read, and no odd value passes for an answer", async () => {
  const { validate } = await import(pathToFileURL(join(installed, "node.js")));
  const form = Buffer.from(JSON.stringify({ title: "T", fields: [{ id: "n", type: "number", text: "N?", default: 3 }] }));
  assert.deepEqual((await validate(form, { n: 7n })).responses, { n: 7 });
  assert.equal((await validate(form, { n: NaN })).status, "invalid");
  assert.equal((await validate(form, null)).status, "unanswered");
  assert.equal((await validate(form)).status, "valid");
});

test("in Node.js, the tool is that of tool.json, and only a bad form has a result without a reply", async () => {
  const { tool, toolResult } = await import(pathToFileURL(join(installed, "node.js")));
  assert.deepEqual(tool, JSON.parse(readFileSync(join(installed, "tool.json"), "utf8")));
  assert.equal(await toolResult(example("confirm")), null);
  assert.equal((await toolResult(example("confirm"), "")).status, "unanswered");
  assert.deepEqual((await toolResult({ title: "T" })).problems, validate({ title: "T" }).problems);
});

test("the package's URL serves as an assets URL, and its script refuses another build's module", async (t) => {
  const base = `/npm/askform@${version}`;
  const code = askform("render", file(example("decision")), "--assets", (await serveFolder(installed, `${base}/`)) + base);
  const host = await serve((_, response) => response.writeHead(200, { "Content-Type": "text/html" }).end(`<link rel="icon" href="data:,">${code}`));
  const page = await newPage(t);
  await page.goto(host);
  await widget(page, page).until("wasm");

  // An empty module, which compiles.
  const other = { headers: { "Access-Control-Allow-Origin": "*" }, body: Buffer.from("\0asm\x01\0\0\0") };
  await page.route(/askform\.wasm/, (route) => route.fulfill(other));
  await page.reload();
  await page.getByRole("alert").getByText("not the one that this script was built for").waitFor();
  assert.match(noticed(installed), /go-app.*jsonschema/s);
  assert.doesNotMatch(noticed(installed), /sqlite/i);
});

test("the declarations fit real forms and results, and catch misuse", () => {
  const everything = example("everything");
  const results = [
    validate(everything), validate({}), validate({ ...example("plan"), agent: "A" }, "line 1: Why?"), validate(everything, "decline"), validate(example("intake"), '{"format": "CSV", "keep_days": 900}'),
    validate(everything, readFileSync(join(repository, "schema/examples/everything.answers.json"))),
  ];
  const wrongQuestions = [
    { type: "slider" }, { type: "decision" }, { type: "boolean", text: undefined }, { type: "date", minimum: 3 }, { type: "number", minimum: "3" },
    { type: "number", options: ["A"] }, { type: "text_input", format: "phone" }, { type: "single_select", options: [{ value: "a" }] },
    { type: "confirm", consequences: [{ label: "A" }], default: "Approve" }, { type: "review" }, { type: "boolean", show_if: { field: "b" } },
    { type: "rows", fields: [{ id: "b", text: "B", type: "textarea" }] }, { type: "triage", triage_items: ["A"], dispositions: ["B", "C"] },
  ].map((keys) => ({ title: "T", fields: [{ id: "a", text: "A", ...keys }] }));
  const wrongForms = [...wrongQuestions, { title: "T" }, { fields: [] }, { ...everything, layout: "grid" }, { ...everything, language: "de" }];
  const rightForms = [...allExampleNames.map(example), { title: "T", lang: "de", content: "C", questions: [{ id: "a", label: "A", type: "boolean" }] }];
  writeFileSync(join(project, "typed.ts"), `
    import * as askform from "askform";
    export const form: askform.Form = ${JSON.stringify(everything)};
    export const right: askform.Form[] = ${JSON.stringify(rightForms)};
    export const wrong: askform.Form[] = [${wrongForms.map((form) => `\n// @ts-expect-error\n${JSON.stringify(form)}`)}];
    export const day: askform.DateQuestion = { id: "a", type: "date", text: "A", not_before: "b" };
    export const results: askform.Result[] = ${JSON.stringify(results)};
    const element = document.createElement("ask-form");
    element.dataset.form = JSON.stringify(await askform.import({}));
    element.addEventListener("askform:response", async ({ detail }) => {
      console.log(detail.secrets?.token?.length, (await askform.toolResult(form, detail.text)).next, askform.tool.name);
      const result = await askform.validate(form, detail.reply, { from: "json" });
      if (result.status == "answered") console.log(result.responses, element.cancel());
      // @ts-expect-error Only an answered result has them.
      console.log(result.responses);
    });
    // @ts-expect-error No such surface.
    await askform.validate(form, "y", { from: "sms" });`);
  writeFileSync(join(project, "global.ts"), '/// <reference types="askform" />\nvoid askform.validate({}).then((result) => result.success);');
  writeFileSync(join(project, "server.ts"), 'import { validate } from "askform";\nexport const { status } = await validate({}, "y");');
  for (const [module, ...files] of [["nodenext", "--lib", "es2022", "server.ts"], ["preserve", "typed.ts", "global.ts"]]) {
    run(project, process.execPath, join(repository, "web/node_modules/typescript/bin/tsc"), "--strict", "--noEmit", "--target", "es2022", "--module", module, ...files);
  }
});
