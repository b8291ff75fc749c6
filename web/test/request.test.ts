// A request: the app's own control, or else fields or a box for JSON.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assertAccessible } from "./support/axe.ts";
import { example, validate } from "./support/cli.ts";
import { inPage } from "./support/giving.ts";
import { onBothEngines, widget } from "./support/host.ts";
import { openPlayground, siteURL } from "./support/playground.ts";
import { prompt } from "./support/prompt.ts";

const sources = example("data-source");
const want = { source: { connection: "dw", table: "orders", limit: 5, live: false }, filters: [{ column: "status", not: "refunded" }] };

onBothEngines("with no control, a flat schema is fields and any other a box", sources, async (form, engine) => {
  await form.textbox("Connection").fill("dw");
  await form.textbox("Most rows").fill("many");
  await form.textbox("As JSON").fill('[{"column":');
  await form.submit();
  assert.equal((await form.problems()).filter(Boolean).length, engine == "wasm" ? 3 : 2); // Only the validator applies the schema.
  assert.ok(await form.hasFocus(form.textbox(/^Table/)));
  await assertAccessible(form.element);
  await form.textbox(/^Table/).fill("orders");
  await form.textbox("Most rows").fill("5");
  await form.radio("No").check();
  await form.textbox("As JSON").fill(JSON.stringify(want.filters));
  await form.submit();
  assert.deepEqual(await form.responses(), want);
  assert.match(await form.text(), /orders[^]*refunded/);
}, { sandbox: false });

test("an app's control gets its parameters, and the schema judges what it sets", async (t) => {
  const form = await inPage(t, sources);
  await form.textbox("Connection").fill("typed first");
  await form.element.getByRole("heading").click();
  await form.page.evaluate(`askform.define("example-data-source", (container, context) => {
    window.context = context;
    container.append(document.createElement("button"));
    return () => (window.ended = true);
  })`);
  assert.deepEqual(await form.page.evaluate("[context.params, context.value]"), [{ columns: ["amount"] }, { connection: "typed first" }]);
  assert.equal(await form.textbox("Connection").count(), 0);
  await form.page.evaluate(`context.set({ connection: "dw", table: "orders", extra: 1 })`);
  await form.submit();
  assert.match((await form.problems()).join(), /extra/);
  await form.page.evaluate(`context.set({ connection: "dw", table: "orders" })`);
  await form.submit();
  assert.deepEqual(validate(sources, await form.page.evaluate("heard[0].text")).responses, { source: { connection: "dw", table: "orders" } });
  assert.equal(await form.page.evaluate("window.ended"), true);
  assert.match(await form.text(), /orders/);
});

test("the gallery's picker answers its example", async (t) => {
  const { page } = await openPlayground(t);
  await page.goto(`${siteURL}gallery.html`);
  const form = widget(page, page, sources, page.locator("ask-form", { hasText: sources.title }));
  await form.until("wasm");
  await form.element.getByRole("combobox", { name: "Connection" }).selectOption("warehouse");
  await form.submit();
  assert.match((await form.problems()).join(), /Table/);
  assert.deepEqual(await form.element.getByRole("combobox", { name: "Table" }).getByRole("option").allTextContents(), ["Choose…", "orders", "refunds"]);
  await form.element.getByRole("combobox", { name: "Table" }).selectOption("refunds");
  await form.submit();
  assert.equal(await form.state(), "answered");
  assert.match(await form.text(), /warehouse[^]*refunds/);
});

test("in a terminal", async (t) => {
  const terminal = await prompt(t);
  const done = await terminal.ask(sources);
  for (const text of ["dw", "orders", "5"]) await terminal.send(text);
  await terminal.press("2", "Tab");
  await terminal.type('[{"column":"status"}]');
  await terminal.press("Tab", "Enter");
  await terminal.shows("does not fit");
  await terminal.press("C-u");
  await terminal.type(JSON.stringify(want.filters));
  await terminal.press("Tab");
  await terminal.shows("> [ Submit ]");
  await terminal.press("Enter");
  assert.deepEqual((await done()).responses, want);
});
