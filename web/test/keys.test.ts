// No key that is meant as text picks or sends, and a number picks what it says.

import assert from "node:assert/strict";

import { example, formOf } from "./support/cli.ts";
import { inject, onBothEngines } from "./support/host.ts";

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

/** Each case starts from the form as it opens. */
async function afresh(form, cases, check) {
  for (const c of cases) {
    await inject(form.frame, form.code);
    await check(...c);
  }
}
const noStorage = { sandbox: "allow-scripts" };

onBothEngines("once Other is picked, every key is text in its box", formOf(
  vegetable, { id: "many", type: "multi_select", options: ["Buns", "Loaves"], allow_other: true },
), async (form) => {
  await form.radio("Kale").focus();
  await type(form, "390 days");
  await form.checkbox("Buns").focus();
  await form.keys("1", "ArrowDown", "ArrowDown", "Enter");
  await type(form, "75 rolls\n");
  assert.deepEqual(await form.responses(), { veg: { other: "90 days" }, many: ["Buns", { other: "75 rolls" }] });
});

onBothEngines("Other's number picks it after another's, unless a sentence goes on from them", formOf(
  { id: "many", type: "multi_select", options: ["Buns", "Loaves"], allow_other: true },
), async (form) => {
  await form.checkbox("Buns").focus();
  await type(form, "13 days");
  await form.checkbox("Buns").focus();
  await type(form, "23rolls\n");
  const { responses, note } = await form.result();
  assert.deepEqual([responses, note], [{ many: ["Loaves", { other: "rolls" }] }, "13 days"]);
});

onBothEngines("Backspace takes back a number, and Enter after one that picks nothing presses no button", example("pushback"), async (form) => {
  await form.button("Switch to this").focus();
  await type(form, "7\n");
  assert.deepEqual([await form.textbox("Note").inputValue(), await form.sent()], ["7", []]);
  await form.radio("Rename it").focus();
  await form.keys("1", "Backspace");
  assert.deepEqual(await picked(form), []);
  await form.keys("7", "Backspace", "2", "Enter");
  assert.deepEqual(await form.responses(), { approach: "Rename it in one migration" });
});

onBothEngines("a character from AltGr or a dead key shows a sentence too", formOf(vegetable), async (form) => {
  for (const key of [{ key: "€", ctrlKey: true, altKey: true }, { key: "Dead" }]) {
    await form.radio("Leek").focus();
    await form.keys("2", "CapsLock");
    await form.radio("Leek").dispatchEvent("keydown", key);
    assert.deepEqual([await picked(form), await form.textbox("Note").inputValue()], [[], "2"]);
    await form.textbox("Note").fill("");
  }
});

onBothEngines("Enter after a number or y that picks nothing sends nothing, and keeps what was typed", formOf(
  { id: "n", type: "single_select", options: ["1", "5", "10", "300"], default: "5" },
), async (form) => {
  await afresh(form, [["15"], ["100"], ["3"], ["7"], ["y"]], async (text) => {
    await form.radio("5").focus();
    await type(form, `${text}\n`);
    assert.deepEqual([await picked(form), await form.textbox("Note").inputValue(), await form.sent()], [["5"], text, []]);
  });
}, noStorage);

onBothEngines("a sentence that starts with a space changes no pick, and joins the note", formOf({ id: "many", type: "multi_select", options: ["Daily", "Weekly"] }), async (form) => {
  await form.element.getByText("Add a note").click();
  await form.textbox("Note").fill("First");
  await form.textbox("Note").selectText();
  await form.checkbox("Weekly").check();
  await type(form, " but only in May");
  assert.deepEqual([await picked(form), await form.textbox("Note").inputValue()], [["Weekly"], "First\nbut only in May"]);
});

onBothEngines("taking a key back leaves alone a click, and half a date", formOf(
  { id: "day", type: "date", required: false }, { id: "sure", type: "boolean" }, vegetable,
), async (form) => {
  await form.element.getByLabel("day").pressSequentially("1225");
  await form.radio("Yes").press("1");
  await form.radio("Leek").check();
  await type(form, "yes but");
  assert.deepEqual([await picked(form), await form.textbox("Note").inputValue()], [["Yes", "Leek"], "yes but"]);
  await form.submit();
  assert.deepEqual([(await form.problems()).length, await form.sent()], [1, []]);
});

onBothEngines("a number on a button for all the rest rules on no row", formOf(
  { id: "rows", type: "triage", triage_items: [..."abcd"].map((label) => ({ label })), dispositions: ["Keep", "Delete"] },
), async (form) => {
  await form.radio("Keep").first().check();
  await form.button("Keep").click();
  await form.keys("2");
  assert.deepEqual(await picked(form), Array(4).fill("Keep"));
});
