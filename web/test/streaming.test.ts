// In an app's own page: a form that draws as a model writes it, and a secret that goes to the app.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assertAccessible } from "./support/axe.ts";
import { newPage, serve } from "./support/browser.ts";
import { example, formOf, validate } from "./support/cli.ts";
import { assets, widget } from "./support/host.ts";

const html = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><script src="${assets}/askform.js"></script>
<script>sent = []; addEventListener("askform:response", ({ detail }) => sent.push(detail))</script><ask-form data-instance-id="one"></ask-form>`;
const origin = await serve((_, response) => response.writeHead(200, { "Content-Type": "text/html" }).end(html));

async function appPage(t, definition) {
  const page = await newPage(t);
  await page.goto(origin);
  const form = widget(page, page, definition);
  return { ...form, set: (data) => form.element.evaluate((host, data) => void Object.assign(host.dataset, data), data) };
}

test("a form draws as it is written, and takes nothing until it is whole", async (t) => {
  const definition = example("intake");
  const text = JSON.stringify(definition);
  const form = await appPage(t, definition);
  await form.set({ streaming: "", form: text.slice(0, text.indexOf('"fields"')) });
  await form.element.getByText(definition.title).waitFor();
  const seen = await form.element.evaluate(async (host, text) => {
    const seen = [];
    for (let cut = text.indexOf('"fields"'); cut < text.length + 40; cut += 40) {
      host.dataset.form = text.slice(0, cut);
      await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
      const wrong = [...host.shadowRoot.querySelectorAll("[role=alert], .af-submit, .af-decline")].filter((part) => part.checkVisibility() && part.textContent);
      seen.push({ questions: host.shadowRoot.querySelectorAll("[data-af-question]").length, wrong: wrong.length });
    }
    return seen;
  }, text);
  assert.deepEqual([...new Set(seen.map(({ questions }) => questions))], [0, ...definition.fields.map((_, i) => i + 1)]);
  assert.deepEqual(seen.filter(({ wrong }) => wrong), []);
  assert.equal(await form.state(), "streaming");
  await assertAccessible(form.element);

  await form.element.evaluate((host) => host.removeAttribute("data-streaming"));
  await form.radio("Parquet").check();
  await form.set({ streaming: "true" });
  await form.set({ streaming: "false" });
  assert.ok(await form.radio("Parquet").isChecked(), "what was entered outlasts a second stream of the same form");
});

test("a form that one press answers sends nothing while it is written, and stays cancelled", async (t) => {
  const definition = formOf({ id: "pick", type: "decision", options: ["Alpha", "Beta"], recommended: "Beta" });
  const form = await appPage(t, definition);
  await form.set({ streaming: "", form: JSON.stringify(definition) });
  await form.element.getByText("Alpha").click({ force: true });
  await form.element.evaluate((host) => host.focus());
  await form.keys("1", "Enter", "Tab", "Space");
  await form.element.evaluate((host) => host.shadowRoot.querySelectorAll("button, input").forEach((control) => control.click()));
  await form.set({ form: JSON.stringify(definition).replace('"recommended":"Beta"', '"recommended":"Be"') });
  await form.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
  assert.match(await form.text(), /Alpha/, "a question does not go when its next word is half-written");

  await form.element.evaluate((host) => host.cancel());
  await form.set({ form: JSON.stringify(definition), streaming: "false" });
  await form.element.getByText("Cancelled").waitFor();
  assert.deepEqual(await form.sent(), []);
});

test("a secret goes to the app on the event, and into no postback or draft", async (t) => {
  const definition = formOf(
    { id: "token", type: "secret", min_length: 8 },
    { id: "more", type: "boolean" },
    { id: "spare", type: "secret", show_if: { field: "more", in: ["Yes"] } },
  );
  const form = await appPage(t, definition);
  const open = () => form.set({ form: JSON.stringify(definition) });
  const [token, spare] = [form.element.locator("[type=password]").first(), form.element.locator("[type=password]").last()];
  await open();
  await token.fill("hunter2 lost");
  await form.radio("Yes").check();
  await form.page.reload();
  await open();
  await form.submit();
  assert.deepEqual((await form.problems()).filter(Boolean), ["Enter the secret.", "Enter the secret."]);
  assert.match(await form.text(), /goes to the app on this page/);

  await spare.fill("hunter2 hidden");
  await form.radio("No").check();
  await token.fill("hunter2");
  await form.submit();
  assert.deepEqual(await form.sent(), []);
  await token.fill("hunter2 x9 ");
  await token.press("Enter");
  const [{ secrets, ...rest }] = await form.page.evaluate(() => window.sent);
  assert.deepEqual(secrets, { token: "hunter2 x9 " });
  assert.deepEqual(await form.responses(), { token: { given: true }, more: "No" });
  assert.doesNotMatch(JSON.stringify([rest, await form.page.evaluate(() => [{ ...localStorage }, { ...sessionStorage }])]), /hunter2/);
  assert.equal(await token.inputValue(), "");

  await form.page.reload();
  await open();
  await form.element.getByText("••••").waitFor();
  assert.equal(validate(definition, JSON.stringify({ token: "hunter2", more: "No" })).status, "invalid");
});

test("in a chat's frame, where only text can be sent, a secret stays locked", async (t) => {
  const form = await appPage(t);
  await form.page.evaluate(() => void (window.sendPrompt = () => undefined));
  await form.set({ form: JSON.stringify(example("secret")) });
  await form.element.getByText("cannot be entered here").waitFor();
  assert.ok(await form.element.locator("[type=password]").isDisabled());
});

test("once the app has taken a reply, the record does not ask to pass it on", async (t) => {
  const [first, second] = ["one", "two"].map((id) => JSON.stringify(formOf({ id, type: "text_input" })));
  const form = await appPage(t);
  await form.set({ form: first });
  await form.element.evaluate((host) => void askform.onResponse(host, () => undefined));
  await form.button("Decline").click();
  assert.doesNotMatch(await form.text(), /pass it on/);
  await form.page.reload();
  await form.set({ form: first });
  await form.button("Copy reply").waitFor();
  assert.doesNotMatch(await form.text(), /pass it on/);

  await form.set({ form: second });
  await form.button("Decline").click();
  assert.match(await form.text(), /pass it on/, "a listener that only looks on has not taken it");

  await form.set({ instanceId: "next", form: first });
  await form.element.evaluate((host, next) => void askform.onResponse(host, () => (host.dataset.form = next)), second);
  await form.button("Decline").click();
  await form.textbox("two").fill("still open");
  assert.equal(await form.state(), "open");
});
