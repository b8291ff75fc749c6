// What is left after Submit, Decline or cancel().

import assert from "node:assert/strict";

import { example, formOf } from "./support/cli.ts";
import { onBothEngines } from "./support/host.ts";
import { assertShows, assertTakesNoInput, enter, mixed } from "./support/mixed.ts";

onBothEngines("the record shows the answers, and offers the reply to copy", mixed, async (form) => {
  await enter(form);
  await form.submit();
  await assertShows(form, ["Answered", "South", "docs", "Two lines", "Cost", "Ask again in March", "If it is not in the chat"], ["North", "lint", "East"]);
  assert.ok(await form.hasFocus(form.button("Copy reply")));
  assert.equal(await form.element.getByRole("radio", { name: "South", checked: true }).count(), 1, "a screen reader finds the pick");
  await assertTakesNoInput(form);

  await form.button("Copy reply").click();
  await form.frame.evaluate(() => document.body.append(Object.assign(document.createElement("textarea"), { id: "paste" })));
  await form.frame.locator("#paste").press("ControlOrMeta+v");
  assert.deepEqual([await form.frame.locator("#paste").inputValue()], await form.sent());
});

onBothEngines("Decline sends the note and no answers", mixed, async (form) => {
  await enter(form);
  await form.button("Decline").click();
  assert.deepEqual(await form.result(), { success: false, status: "declined", note: "Ask again in March" });
  assert.doesNotMatch((await form.sent())[0], /South|lines/);
  assert.equal(await form.state(), "declined");
  await assertShows(form, ["Declined", "Two lines"]);
  await assertTakesNoInput(form);
});

onBothEngines("cancel() keeps all typed text, and sends nothing", mixed, async (form) => {
  await enter(form);
  await form.element.evaluate((host) => host.cancel());
  assert.equal(await form.state(), "cancelled");
  assert.deepEqual([await form.sent(), await form.frame.evaluate(() => window.events)], [[], []]);
  await assertShows(form, ["Cancelled", "East", "Two lines", "Ask again in March"], ["Copy reply"]);
  assert.match(await form.group("Question one").innerText(), /Not sent/);
  await assertTakesNoInput(form);
});

onBothEngines("a copied form has markers, open and closed", mixed, async (form) => {
  const copied = async () => {
    await form.element.getByRole("heading").click();
    await form.keys("ControlOrMeta+a", "ControlOrMeta+c");
    return form.page.evaluate(() => navigator.clipboard.readText());
  };
  const markers = /^\( \) North\n+\(\*\) South\n[^]*^\[ \] lint\n+\[x\] docs$/m;
  await enter(form);
  assert.match(await copied(), markers);
  await form.submit();
  assert.match(await copied(), markers);
  assert.match(await copied(), /Two\nlines/);
}, { sandbox: false, context: { permissions: ["clipboard-read"] } });

const prefilled = formOf(
  { id: "name", type: "text_input", default: "billing-api" },
  { id: "days", type: "number", default: 417 },
  { id: "when", type: "single_select", options: ["Hourly", "Nightly"], default: "Nightly" },
  { id: "own", type: "single_select", options: ["North"], allow_other: true, default: { other: "Eastward" } },
  { id: "kept", type: "ranking", options: ["Speed", "Cost"], suggested: ["Cost", "Speed"] },
  { id: "moved", type: "ranking", options: ["Tea", "Milk"], suggested: ["Tea", "Milk"] },
  { id: "rows", type: "triage", triage_items: [{ label: "First" }, { label: "Second" }], dispositions: ["Mend", "Drop"], suggested: { First: "Mend" } },
);

for (const [how, close] of Object.entries({ Decline: (form) => form.button("Decline").click(), "cancel()": (form) => form.element.evaluate((host) => host.cancel()) })) {
  onBothEngines(`after ${how}, the record has the person's entries and none of the agent's`, prefilled, async (form) => {
    await form.textbox("days").fill("52");
    await form.button(/up: Milk/).click();
    await form.group("Second").getByRole("radio", { name: "Drop" }).check();
    await close(form);
    await assertShows(form, ["52", "Milk", "Drop"], ["billing-api", "417", "Nightly", "Eastward", "Cost", "Mend"]);
    assert.deepEqual([(await form.text()).match(/No answer/g).length, (await form.text()).match(/Not sent/g).length], [5, 3]);
  });
}

onBothEngines("a skipped question or row says that it has no answer", formOf(...[
  { id: "name", type: "text_input" },
  { id: "one", type: "single_select", options: ["North", "South"], allow_other: true },
  { id: "order", type: "ranking", options: ["Speed", "Cost"] },
  { id: "rows", type: "triage", triage_items: [{ label: "First" }, { label: "Second" }], dispositions: ["Mend", "Drop"] },
].map((field) => ({ ...field, required: false }))), async (form) => {
  await form.group("Second").getByRole("radio", { name: "Drop" }).check();
  await form.submit();
  assert.equal((await form.text()).match(/No answer/g).length, 4);
  assert.doesNotMatch(await form.group("Second").innerText(), /No answer/);
  assert.deepEqual(await form.problems(), []);
});

onBothEngines("Copy reply says whether it copied", example("pushback"), async (form) => {
  await form.button("Switch to this").click();
  await form.button("Copy reply").click();
  await assertShows(form, ["Copied."]);
  assert.ok(await form.hasFocus(form.button("Copy reply")));

  await form.frame.evaluate(() => (document.execCommand = () => false));
  await form.button("Copy reply").click();
  await assertShows(form, ["Copy the selected text."], ["Copied."]);
  assert.deepEqual([await form.textbox("Reply").evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd))], await form.sent());
});

onBothEngines("outside a chat, the record speaks of none", example("pushback"), async (form) => {
  await form.frame.evaluate(() => delete window.sendPrompt);
  await form.button("Switch to this").click();
  await assertShows(form, ["Copy the reply to pass it on."]);
  assert.doesNotMatch(await form.text(), /chat/);
});
