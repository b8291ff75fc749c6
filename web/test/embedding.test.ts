// What a page of one's own can do with the element: stored replies, parts, and the chat that uses both.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { assertAccessible } from "./support/axe.ts";
import { newPage, serve } from "./support/browser.ts";
import { example, formOf, repository } from "./support/cli.ts";
import { assets, fragment, widget } from "./support/host.ts";

const html = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><script src="${assets}/askform.js"></script><body>`;
const origin = await serve((_, response) => response.writeHead(200, { "Content-Type": "text/html" }).end(html));

/** A chat host's page with one element, which notes all that is sent or fired. */
async function hostPage(t, prepare = () => undefined) {
  const page = await newPage(t);
  await prepare(page);
  await page.goto(origin);
  await page.evaluate(() => {
    window.sent = [];
    window.sendPrompt = (text) => window.sent.push({ text });
    addEventListener("askform:response", () => window.sent.push({ text: "event" }));
    document.body.append(document.createElement("ask-form"));
  });
  const form = widget(page, page);
  const asText = (value) => (typeof value == "string" ? value : JSON.stringify(value));
  return {
    ...form,
    set: (data) => form.element.evaluate((host, data) => void Object.assign(host.dataset, data), Object.fromEntries(Object.entries(data).map(([key, value]) => [key, asText(value)]))),
    /** The state, once a stored reply has been judged. */
    judged: () => page.locator("ask-form:not([data-state=unchecked])").getAttribute("data-state"),
    /** The labels that are ticked, and the words in the fields. */
    held: () => form.element.locator("[name]").evaluateAll((fields) => fields.flatMap(({ type, checked, value }) => ((/radio|checkbox/.test(type) ? checked : value) ? value : []))),
  };
}

test("a stored reply shows as the record that answering left, and sends and saves nothing", async (t) => {
  const form = await hostPage(t);
  const answers = JSON.parse(readFileSync(join(repository, "schema/examples/everything.answers.json"), "utf8"));
  await form.set({ instanceId: "stored", answers, form: example("everything") });
  assert.equal(await form.judged(), "answered");
  assert.equal(await form.element.locator("input:enabled, textarea:enabled:not([hidden]), button").filter({ visible: true }).count(), 0);
  await assertAccessible(form.element);
  await form.element.evaluate((host) => host.shadowRoot.querySelectorAll("button").forEach((button) => button.click()));
  await form.element.evaluate((host) => host.cancel());
  assert.equal(await form.state(), "answered");
  assert.deepEqual(await form.sent(), []);
  assert.equal(await form.page.evaluate(() => localStorage.length + sessionStorage.length), 0);

  await form.set({ answers: "", form: example("intake") });
  await form.radio("Parquet").check();
  await form.checkbox("Europe").check();
  await form.element.locator("[name=redact]").first().check();
  await form.element.locator("[name=first_run]").fill("2027-03-15");
  await form.element.locator("[name=notes]").fill("<i>Größe</i>");
  await form.submit();
  const live = await form.text();
  await form.set({ answers: (await form.sent()).at(-1) });
  assert.equal(await form.judged(), "answered");
  assert.equal(await form.text(), live.slice(0, live.indexOf("Copy reply")).trimEnd());
  assert.ok(await form.element.evaluate((host) => host.matches(":focus-within")), "the focus stays in the form");
});

test("every shape of answer has its record", async (t) => {
  const form = await hostPage(t);
  const items = [{ id: "x", label: "First" }, { id: "y", label: "Second" }];
  for (const [question, answer, shown, absent] of [
    [{ type: "decision", options: ["a", "b"], allow_other: true }, { other: "my way" }, /my way/],
    [{ type: "number", default: 3, required: false }, "", /No answer/, /3/],
    [{ type: "ranking", options: ["low", "high"], suggested: ["low", "high"] }, ["high", "low"], /high.*low/s],
    [{ type: "triage", triage_items: items, dispositions: ["now", "later"] }, { x: "later", y: "now" }, /\(\*\) later.*\(\*\) now/s],
    [{ type: "review", content: "One\n\nTwo" }, { verdict: "request_changes", comments: [{ line: 3, text: "Reword this" }] }, /Two.*Reword this/s],
    [{ type: "file" }, [{ name: "server.log", size: 2048, media_type: "text/plain" }], /server\.log/, /attach/i],
    [{ type: "secret" }, { path: "/secrets/token" }, /•/, /secrets|No answer/],
    [{ type: "secret" }, { given: true }, /•/, /No answer/],
    [{ type: "request", name: "n", schema: { type: "object", properties: { table: { type: "string" } } } }, { table: "orders" }, /orders/],
    [{ type: "request", name: "n", schema: { type: "array" } }, [1, "two"], /\[1,"two"\]/],
  ]) {
    await form.set({ answers: { __elicitation_response__: true, answers: { q: answer }, note: "A note" }, form: formOf({ id: "q", ...question }) });
    assert.equal(await form.judged(), "answered", await form.text());
    assert.match(await form.text(), shown);
    assert.match(await form.text(), /A note/);
    if (absent) assert.doesNotMatch(await form.text(), absent);
  }
});

test("what is no answer is never shown as one", async (t) => {
  const form = await hostPage(t);
  const definition = formOf({ id: "go", type: "boolean", default: "Yes" }, { id: "why", type: "text_input" });
  const postback = (rest) => ({ __elicitation_response__: true, ...rest });
  await form.set({ form: definition });
  await form.until("wasm");
  for (const answers of [{ go: "Perhaps", why: "x" }, { go: "No" }, {}, " ", "{", "null", postback({ action: "accept" }), postback({ form_id: "another", answers: { go: "No", why: "x" } })]) {
    await form.set({ answers });
    assert.equal(await form.judged(), "invalid", JSON.stringify(answers));
    assert.match((await form.problems())[0], /^This reply is not an answer to the form/);
    assert.deepEqual(await form.held(), []);
  }
  for (const [action, state] of [["decline", "declined"], ["cancel", "cancelled"]]) {
    await form.set({ answers: postback({ action, answers: { go: "No", why: "x" }, note: "Not now" }) });
    assert.equal(await form.judged(), state);
    assert.match(await form.text(), /Not now/);
    assert.deepEqual(await form.held(), []);
  }
  assert.deepEqual(await form.sent(), []);
});

test("without the validator a stored reply is not shown, and its form cannot be answered", async (t) => {
  const form = await hostPage(t, (page) => page.route(/\.wasm/, (route) => route.fulfill({ status: 404, headers: { "Access-Control-Allow-Origin": "*" } })));
  await form.set({ answers: { queue: "Redis streams" }, form: example("decision") });
  await form.element.getByRole("alert").getByText("could not be checked here").waitFor();
  assert.equal(await form.state(), "unchecked");
  assert.doesNotMatch(await form.text(), /Redis/);
  await form.set({ form: { ...example("decision"), lang: "de" } });
  await form.element.getByRole("alert").getByText("nicht geprüft").waitFor();
});

test("what was typed stays in sight below a stored reply, and comes back when that is taken away", async (t) => {
  const form = await hostPage(t);
  await form.set({ form: formOf({ id: "why", type: "text_input" }) });
  await form.textbox("why").fill("half a thought");
  await form.set({ answers: { why: "from another device" } });
  assert.deepEqual([await form.judged(), await form.held()], ["answered", ["from another device"]]);
  assert.match(await form.text(), /Not sent.*half a thought$/s);
  await assertAccessible(form.element);
  await form.set({ answers: { why: 7, what: 8 } });
  assert.equal(await form.judged(), "invalid");
  assert.match(await form.text(), /Not sent.*half a thought$/s);
  await form.element.evaluate((host) => host.removeAttribute("data-answers"));
  await form.until("wasm");
  assert.deepEqual([await form.state(), await form.held()], ["open", ["half a thought"]]);
  await form.element.evaluate((host) => host.cancel());
  assert.equal(await form.state(), "cancelled");
  assert.match(await form.text(), /Cancelled.*half a thought/s);
});

test("the parts are those of the manual, a page can style each, and an inline fragment has none", async (t) => {
  const manual = readFileSync(join(repository, "docs/embed.md"), "utf8").split("## Styling")[1].split("\n## ")[0];
  const names = [...manual.matchAll(/^\| `([a-z]+)` /gm)].map(([, name]) => name);
  assert.deepEqual(names, ["card", "title", "status", "question", "prompt", "option", "picked", "field", "hint", "button", "submit", "decline"]);
  const form = await hostPage(t);
  await form.page.addStyleTag({ content: names.map((name, i) => `ask-form::part(${name}) { z-index: ${i + 1} }`).join("") });
  await form.set({ form: example("decision") });
  await form.radio("Amazon").check();
  await form.radio("Redis").check();
  const styled = await form.element.evaluate((host) => [...host.shadowRoot.querySelectorAll("*")].map((part) => getComputedStyle(part).zIndex));
  assert.deepEqual(names.filter((_, i) => !styled.includes(`${i + 1}`)), []);
  assert.match((await form.element.locator("[part~=picked]").allTextContents()).join("|"), /^[^|]*Redis[^|]*$/);
  assert.doesNotMatch(fragment(example("everything"), "none"), /\bpart\b/);
});

test("the chat page asks, draws its history from stored replies, and starts again", async (t) => {
  const page = await newPage(t, { viewport: { width: 320, height: 568 } });
  const [first, second] = [0, 1].map((i) => widget(page, page, undefined, page.locator("ask-form").nth(i)));
  await page.goto(`${assets}/askform-chat.html`);
  assert.equal(await first.button("Submit").evaluate((button) => getComputedStyle(button).backgroundColor), "rgb(91, 52, 184)");
  await first.radio("Canary").check();
  await first.submit();
  await page.getByText("Canary it is.").waitFor();
  await second.checkbox("Support").check();
  await second.textbox("headline").fill("<b>Faster</b>");

  await page.reload();
  await second.submit();
  await page.evaluate(() => localStorage.clear()); // The element's own drafts.
  await page.reload();
  await page.getByText("I will release to Canary, and tell Support: “<b>Faster</b>”").waitFor();
  assert.match(await first.text(), /Answered.*\(\*\) Canary/s);
  assert.match(await second.text(), /Answered.*<b>Faster<\/b>/s);
  await assertAccessible(page.locator("html"));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);

  await page.getByRole("button", { name: "Start again" }).click();
  await first.button("Decline").click();
  await page.getByText("I have no answer to act on").waitFor();
  assert.equal(await first.state(), "declined");
});
