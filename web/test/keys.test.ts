// No key that is meant as text picks or sends, and a number picks what it says.

import assert from "node:assert/strict";

import { example, formOf } from "./support/cli.ts";
import { onBothEngines } from "./support/host.ts";

const vegetable = { id: "veg", type: "decision", options: ["Leek", "Kale"], recommended: "Kale", allow_other: true };
const type = (form, text) => form.page.keyboard.type(text);
const picked = (form) => form.element.locator(":checked").evaluateAll((toggles) => toggles.map(({ value }) => value));

for (const text of ["Celery", "yams", "2 onions"]) {
  onBothEngines(`"${text}", typed after arrowing down to Other, is the answer`, formOf(vegetable), async (form) => {
    await form.radio("Kale").focus();
    await form.keys("ArrowDown", "ArrowDown");
    await type(form, `${text}\n`);
    assert.deepEqual(await form.responses(), { veg: { other: text } });
  });
}

onBothEngines("so it is on a checkbox, and on an assumption's Edit", formOf(
  { id: "many", type: "multi_select", options: ["Leek"], allow_other: true },
  { id: "rows", type: "assumption_review", assumptions: [{ label: "a" }], suggested: { a: "accept" } },
), async (form) => {
  await form.checkbox("Leek").focus();
  await form.keys("ArrowDown");
  await type(form, "1 yam");
  await form.keys("Tab", "ArrowDown");
  await type(form, "yearly, 3 times\n");
  assert.deepEqual(await form.responses(), { many: [{ other: "1 yam" }], rows: { a: { edit: "yearly, 3 times" } } });
});

onBothEngines("going back into Other's text picks it again", formOf(vegetable), async (form) => {
  await form.textbox("Other").fill("Celery");
  await form.radio("Leek").check();
  await form.textbox("Other").click();
  assert.ok(await form.radio("Other").isChecked());
  await form.radio("Leek").check();
  await form.textbox("Other").press("Enter");
  assert.deepEqual(await form.responses(), { veg: { other: "Celery" } });
});

onBothEngines("a sentence typed onto a lone pushback goes into the note, and sends nothing", example("pushback"), async (form) => {
  const starts = [form.group("How should"), form.radio("Rename it"), form.button("Switch to this"), form.button("Decline")];
  for (const [i, text] of ["try a trigger", "y not a view", "2 more things", "1 y"].entries()) {
    await starts[i].focus();
    await type(form, `${text}\n`);
    assert.deepEqual([await form.textbox("Note").inputValue(), await picked(form), await form.sent()], [`${text}\n`, [], []]);
    await form.textbox("Note").fill("");
  }
});

onBothEngines("what the first keys of a sentence picked or moved is taken back", formOf(
  { ...vegetable, default: "Leek" },
  { id: "many", type: "multi_select", options: ["lint", "docs"], default: ["docs"] },
  { id: "order", type: "ranking", options: ["p", "q", "r"], suggested: ["p", "q", "r"] },
), async (form) => {
  for (const [start, text] of [[form.radio("Leek"), "yes, but "], [form.checkbox("docs"), "1 or 2 "], [form.button(/down: p/), "3 times"]]) {
    await start.focus();
    await type(form, text);
  }
  await form.submit();
  const { responses, note } = await form.result();
  assert.deepEqual([responses, note], [{ veg: "Leek", many: ["docs"], order: ["p", "q", "r"] }, "yes, but 1 or 2 3 times"]);
});

onBothEngines("a number that names no option picks none by its last digit", example("decision"), async (form) => {
  await form.radio("Redis").focus();
  await type(form, "42");
  assert.deepEqual(await picked(form), []);
  await form.keys("Escape", "1", "3");
  assert.deepEqual(await picked(form), ["Amazon SQS"]);
});

onBothEngines("options that are numbers go by their labels", formOf(
  { id: "a", type: "single_select", options: ["2", "3", "5"] },
  { id: "b", type: "single_select", options: ["100 pods", "1 pod", "30 pods"] },
  { id: "c", type: "multi_select", options: ["0.5", "1.5", "never"], required: false },
), async (form) => {
  await form.radio("2").focus();
  await form.keys("1");
  assert.deepEqual(await picked(form), []);
  await form.keys("Escape", "3", "Tab", "1", "0", "0", "Tab", "1", "2", "3");
  await form.submit();
  assert.deepEqual(await form.responses(), { a: "3", b: "100 pods" });
});

onBothEngines("the digits of any keyboard pick and move", formOf(
  { id: "a", type: "single_select", options: ["x", "y", "z"] },
  { id: "order", type: "ranking", options: ["p", "q", "r"] },
), async (form) => {
  for (const [key, value] of [["２", "y"], ["٣", "z"], ["१", "x"]]) {
    await form.radio("x").dispatchEvent("keydown", { key });
    assert.deepEqual(await picked(form), [value]);
  }
  await form.button(/down: p/).dispatchEvent("keydown", { key: "３" });
  await form.submit();
  assert.deepEqual(await form.responses(), { a: "x", order: ["q", "r", "p"] });
});

onBothEngines("arrows move between the sides of a pushback", example("pushback"), async (form) => {
  const [suggested, yours] = [["Add, backfill, then drop the old column"], ["Rename it in one migration"]];
  await form.group("How should").focus();
  await form.keys("ArrowRight");
  assert.deepEqual(await picked(form), suggested);
  await form.keys("ArrowRight");
  assert.deepEqual(await picked(form), yours);
  await form.button("Keep my approach").press("ArrowLeft");
  await form.keys("Space");
  assert.deepEqual([await picked(form), await form.sent()], [suggested, []]);
  await form.keys("ArrowDown", "Enter");
  assert.deepEqual(await form.responses(), { approach: yours[0] });
});

onBothEngines("a single select's recommendation is badged in its place, and y takes it", formOf(
  { id: "size", type: "single_select", options: ["Small", "Medium", "Large"], recommended: "Medium" },
), async (form) => {
  assert.deepEqual(await form.element.locator("label").allTextContents(), ["( ) Small", "( ) Medium Recommended", "( ) Large"]);
  await form.radio("Small").press("y");
  await form.keys("Enter");
  assert.deepEqual(await form.responses(), { size: "Medium" });
});
