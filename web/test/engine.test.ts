// The module arriving late, never, or failing; and the element's life in a page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { newPage, serve } from "./support/browser.ts";
import { example, formOf } from "./support/cli.ts";
import { assets, fragment, inject, openShell, serveFile, show, widget } from "./support/host.ts";
import { watchMemories } from "./support/memories.ts";

const site = `${await serve(serveFile)}/gallery.html`;
const moduleURL = /askform\.wasm\.gz/;

const sectionOf = (page, name) => page.locator("section", { has: page.getByRole("heading", { name, exact: true }) });

/** One pre-rendered form of the gallery, with the module's request in the test's hands. */
async function gallery(t, name, route) {
  const page = await newPage(t);
  await page.addInitScript(() => {
    window.sent = [];
    window.sendPrompt = (text) => window.sent.push({ text });
  });
  await page.route(moduleURL, route);
  await page.goto(site);
  return widget(page, page, example(name), sectionOf(page, name).locator("ask-form"));
}

async function heldBack(t, name) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const form = await gallery(t, name, (route) => released.then(() => route.continue()));
  await form.until("none");
  return [form, () => (release(), form.until("wasm"))];
}

test("values, focus, caret and an open preview stay through the takeover", async (t) => {
  const [form, release] = await heldBack(t, "steps");
  await form.element.getByText("Preview").first().click();
  await form.radio("JSON Lines").check();
  const other = form.textbox("Other");
  await other.pressSequentially("XML file");
  await form.keys("Home", "ArrowRight", "ArrowRight", "ArrowRight");
  await release();

  await form.page.keyboard.type(" 1.1");
  assert.equal(await other.inputValue(), "XML 1.1 file");
  assert.ok(await form.radio("Other").isChecked());
  assert.ok(await form.element.locator("pre").first().isVisible());
});

test("problems, a half-typed date and a composition stay through the takeover", async (t) => {
  const [form, release] = await heldBack(t, "intake");
  await form.submit();
  const problems = await form.problems();
  await form.element.getByLabel("first run").pressSequentially("0301");
  await form.textbox("Anything else").focus();
  const ime = await form.page.context().newCDPSession(form.page);
  await ime.send("Input.imeSetComposition", { text: "とうきょう", selectionStart: 5, selectionEnd: 5 });
  await release();

  await ime.send("Input.insertText", { text: "東京" });
  assert.equal(await form.textbox("Anything else").inputValue(), "東京");
  assert.equal(await form.textbox("first run").inputValue(), "0301");
  assert.deepEqual((await form.problems()).slice(0, 3), problems.slice(0, 3));
  await form.radio("CSV").check();
  assert.equal((await form.problems()).length, problems.length - 1);
});

test("a shown conditional step keeps its focus through the takeover", async (t) => {
  const [form, release] = await heldBack(t, "steps");
  await form.radio("CSV").check();
  await form.keys("Enter", "1", "Enter");
  await form.page.keyboard.type("ops@");
  await release();
  await form.keys("Enter");
  assert.match((await form.problems())[0], /email address/);
});

const failures = {
  missing: (route) => route.fulfill({ status: 404, headers: { "Access-Control-Allow-Origin": "*" } }),
  unreachable: (route) => route.abort(),
  corrupt: (route) => route.fulfill({ body: gzipSync("not a module"), headers: { "Access-Control-Allow-Origin": "*" } }),
  "cut short": async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.body()).subarray(0, 100_000) });
  },
};

for (const [name, route] of Object.entries(failures)) {
  test(`with the module ${name}, a pre-rendered form works`, async (t) => {
    const form = await gallery(t, "decision", route);
    await assert.rejects(form.page.evaluate(() => window.askform.validate({})));
    await form.radio("Redis").check();
    await form.submit();
    assert.deepEqual(await form.responses(), { queue: "Redis streams" });
    assert.equal(await form.element.getAttribute("data-engine"), "none");
  });

  test(`with the module ${name}, a linked form says so`, async (t) => {
    const { page, frame } = await openShell(t);
    await page.route(moduleURL, route);
    await inject(frame, fragment(example("decision"), "wasm"));
    await frame.getByRole("alert").getByText("This form could not start here").waitFor();
  });
}

test("a linked form gives up waiting, and still starts if the module comes", async (t) => {
  const { page, frame } = await openShell(t);
  await page.clock.install();
  const request = new Promise((resolve) => page.route(moduleURL, resolve));
  await inject(frame, fragment(example("decision"), "wasm"));
  await frame.getByText("Loading the form").waitFor();
  await page.clock.fastForward(11_000);
  await frame.getByText("taking too long").waitFor();
  await (await request).continue();
  await frame.getByRole("radio", { name: "Redis" }).waitFor();
});

test("where compiling is forbidden, the script does not download the module", async (t) => {
  const { page, frame } = await openShell(t, { policy: "noWasm" });
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await inject(frame, fragment(example("decision"), "wasm").replace(/<link.*?>/, ""));
  await frame.getByText("This form could not start here").waitFor();
  assert.deepEqual(requests, [`${assets}/askform.js`]);
});

test("a module that the server has unpacked works too", async (t) => {
  const origin = await serve((request, response) =>
    serveFile(request, response, moduleURL.test(request.url) ? { "Content-Encoding": "gzip" } : {}),
  );
  const page = await newPage(t);
  await page.goto(origin);
  assert.deepEqual(await page.evaluate((form) => window.askform.validate(form), example("decision")), { success: true, status: "valid" });
});

test("wasm runs in a sandbox with no storage", async (t) => {
  const form = await show(t, example("pushback"), "wasm", { sandbox: "allow-scripts" });
  await form.button("Switch to this").click();
  assert.deepEqual(await form.responses(), { approach: "Add, backfill, then drop the old column" });
});

/** Throws once through Go's frames, when it next takes a text from the script. */
const breakModule = (frame, type) =>
  frame.evaluate((type) => {
    const { encode } = TextEncoder.prototype;
    TextEncoder.prototype.encode = () => {
      TextEncoder.prototype.encode = encode;
      throw new (WebAssembly[type] ?? Error)("broken");
    };
  }, type);

test("when the engine fails, a linked form goes on by its rules", async (t) => {
  const form = await show(t, formOf({ id: "name", type: "text_input", max_length: 3 }), "wasm");
  await form.textbox("name").fill("Lovelace");
  await breakModule(form.frame, "Error");
  await form.submit();
  await form.until("none");
  assert.deepEqual(await form.problems(), ["Use at most 3 characters; this has 8."]);
  await form.textbox("name").fill("Ada");
  await form.submit();
  assert.deepEqual(await form.responses(), { name: "Ada" });
  const { digest, checked_by } = await form.frame.evaluate("events[0].reply");
  assert.deepEqual([digest.length, checked_by], [12, undefined]);
});

test("a panic in the module leaves a pre-rendered form working, with its values", async (t) => {
  const [form, takeOver] = await heldBack(t, "intake");
  await form.textbox("Anything else").fill("typed before");
  await takeOver();
  await form.radio("Parquet").check();
  // The module is told of a form that it does not have: its handle is the first argument of a call.
  await form.page.evaluate(`{ const { get } = Reflect; Reflect.get = (from, key) => (key === 0 && typeof from[0] == "number" ? 999 : get(from, key)); }`);
  const said = form.page.waitForEvent("console", (message) => /without WebAssembly: internal error.*nil pointer/.test(message.text()));
  await form.submit();
  await said;
  await form.until("none");
  await form.checkbox("Europe").check();
  await form.radio("Yes").check();
  await form.element.getByLabel("first run").fill("2027-03-15");
  await form.submit();
  const { notes, format, regions } = await form.responses();
  assert.deepEqual([notes, format, regions], ["typed before", "Parquet", ["Europe"]]);
});

test("after a trap in one form, the others go on without that instance, and a new one starts", async (t) => {
  const [form, takeOver] = await heldBack(t, "intake");
  await takeOver();
  await breakModule(form.page, "RuntimeError");
  await form.submit();
  await form.until("none");

  const other = widget(form.page, form.page, example("decision"), sectionOf(form.page, "decision").locator("ask-form"));
  await other.radio("Redis").check();
  await other.until("none");
  await other.submit();
  assert.deepEqual(await other.responses(), { queue: "Redis streams" });
  assert.equal((await form.page.evaluate((form) => window.askform.validate(form), example("decision"))).status, "valid");
});

test("the module's memory goes with the last form, and the form comes back whole", async (t) => {
  const page = await newPage(t);
  const memories = await watchMemories(page);
  await page.clock.install();
  await page.goto(site);
  await page.evaluate((markup) => (document.body.innerHTML = markup), fragment(formOf({ id: "name", type: "text_input" }), "wasm"));
  const form = widget(page, page);
  await form.until("wasm");
  await form.textbox("name").fill("kept");
  await page.clock.runFor(60_000);
  assert.ok((await memories.bytes()) > 0);

  await form.element.evaluate((element) => (window.removed = element).remove());
  await page.clock.runFor(60_000);
  assert.equal(await memories.bytes(), 0);

  await page.evaluate(() => document.body.append(window.removed));
  await form.until("wasm");
  assert.equal(await form.textbox("name").inputValue(), "kept");
});

test("a linked form with a bad definition shows its problems", async (t) => {
  const { frame } = await openShell(t);
  await inject(frame, fragment(example("decision"), "wasm").replace('"rationale"', '"rationalle"'));
  await frame.getByRole("alert").getByText('did you mean "rationale"?').waitFor();
});

test("an element that is taken out and put back keeps its entries, and its engine", async (t) => {
  const form = await show(t, formOf({ id: "name", type: "text_input", max_length: 3 }), "wasm", { sandbox: "allow-scripts" });
  await form.textbox("name").fill("Lovelace");
  const host = await form.element.elementHandle();
  await host.evaluate((host) => host.remove());
  assert.equal(await host.getAttribute("data-engine"), "none");
  await host.evaluate((host) => document.body.append(host));
  await form.until("wasm");
  await form.submit();
  assert.deepEqual(await form.problems(), ["Use at most 3 characters; this has 8."]);
});

test("a new data-form opens a new form, even after an answer", async (t) => {
  const first = await show(t, example("pushback"), "wasm");
  await first.button("Switch to this").click();
  await first.element.evaluate((host, form) => {
    window.sent.length = 0;
    host.dataset.form = JSON.stringify(form);
  }, example("decision"));
  const second = widget(first.page, first.frame, example("decision"));
  await second.radio("Redis").check();
  await second.submit();
  assert.deepEqual(await second.responses(), { queue: "Redis streams" });
});

test("cancel() before the module arrives holds", async (t) => {
  const { page, frame } = await openShell(t);
  const request = new Promise((resolve) => page.route(moduleURL, resolve));
  await inject(frame, fragment(example("decision"), "wasm"));
  const form = widget(page, frame, example("decision"));
  await form.element.evaluate((host) => host.cancel());
  await (await request).continue();
  await form.until("wasm");
  assert.equal(await form.state(), "cancelled");
  assert.equal(await form.element.getByRole("button").count(), 0);
});
