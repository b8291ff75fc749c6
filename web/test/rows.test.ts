// A list that the person adds to, and the rules that tie one answer to another.

import assert from "node:assert/strict";
import { test } from "node:test";

import { example, formOf } from "./support/cli.ts";
import { fragment, inject, onBothEngines } from "./support/host.ts";

const cell = (form, row, name) =>
  form.element.getByRole("group", { name: `Row ${row}`, exact: true }).getByLabel(RegExp(`^${name}`));

onBothEngines("rows are made by keyboard, and one that is removed comes back, even after a reload", example("rows"), async (form, engine) => {
  await form.submit();
  assert.deepEqual(await form.problems(), ["Fill in a row."]);
  const tops = await Promise.all(["Loaf", "Weight", "Cut"].map(async (name) => (await cell(form, 1, name).boundingBox()).y));
  assert.equal(new Set(tops).size, 1, "a row is one line where there is room");
  await form.page.keyboard.type("Rye\n2 kg\nS\n\nSpelt\n1.2\n\n\nOat\n1");
  assert.deepEqual(await form.sent(), [], "Enter sends nothing");
  await form.button("Remove row 1").click();
  assert.match(await form.text(), /Removed: Rye · 2 kg · Sliced/);

  await inject(form.frame, form.code);
  await form.until(engine);
  await form.submit();
  assert.deepEqual(await form.problems(), ["Enter a multiple of 0.5."]);
  assert.ok(await form.hasFocus(cell(form, 1, "Weight")));
  await form.page.keyboard.press("ControlOrMeta+a");
  await form.page.keyboard.type("1.5");
  await form.button("Undo").click();
  await form.button("Remove row 3").click();
  await form.submit();
  assert.deepEqual((await form.responses()).order, [{ item: "Rye", weight: 2, cut: "Sliced" }, { item: "Spelt", weight: 1.5 }]);
  assert.match(await form.text(), /Rye[^]*2 kg[^]*Sliced[^]*Spelt/);
  assert.doesNotMatch(await form.text(), /Oat|No answer/);
}, { sandbox: false });

const loaves = formOf(
  { id: "order", type: "rows", fields: [
    { id: "item", type: "text_input", text: "Loaf" },
    { id: "kg", type: "number", text: "Weight", unit: "kg", required: false },
    { id: "cut", type: "boolean", text: "Sliced", required: false },
  ] },
  { id: "marks", type: "triage", required: false, triage_items: [{ label: "Crust" }], dispositions: ["1", "2", "3", "4", "5"] },
);

onBothEngines("on a phone, cells and a scale keep their lines, and pasted rows overwrite nothing", loaves, async (form) => {
  const paste = async (field, text) => {
    await form.page.evaluate((text) => document.addEventListener("copy", (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    }, { once: true }), text);
    await field.press("ControlOrMeta+c");
    await field.press("ControlOrMeta+v");
  };
  await form.page.setViewportSize({ width: 320, height: 900 });
  const tops = async (...parts) => Promise.all(parts.map(async (part) => (await part.boundingBox()).y));
  assert.equal(new Set(await tops(...await form.element.getByRole("radio").all())).size, 1);
  const [weight, sliced] = await tops(cell(form, 1, "Weight"), cell(form, 1, "Sliced"));
  assert.ok(weight == sliced || sliced > weight + 39, `${weight} and ${sliced}`);

  await paste(cell(form, 1, "Loaf"), "Rye\t2\tMaybe");
  assert.match(await form.text(), /Nothing was pasted, because “Maybe”/);
  await paste(cell(form, 1, "Loaf"), 'Rye\t2\r\n"Spelt,\n""old"""\t1\r\n');
  await paste(cell(form, 1, "Sliced"), "yes\nNo");
  await paste(cell(form, 1, "Loaf"), "Oat\t3");
  assert.doesNotMatch(await form.text(), /Nothing was pasted/);
  await form.submit();
  assert.deepEqual((await form.responses()).order, [
    { item: "Rye", kg: 2, cut: "Yes" }, { item: 'Spelt, "old"', kg: 1, cut: "No" }, { item: "Oat", kg: 3 },
  ]);
}, { sandbox: false });

const stays = formOf({
  id: "stays", type: "rows", max_items: 2, default: [{ from: "2027-03-02", to: "2027-03-04" }],
  fields: [{ id: "from", type: "date", text: "From" }, { id: "to", type: "date", text: "To", not_before: "from" }],
});

onBothEngines("a row has a range of its own, and a declined list shows only the person's rows", stays, async (form) => {
  await form.button(/Add a row/).click();
  await cell(form, 2, "From").fill("9 May 2027");
  await cell(form, 2, "To").fill("8 May 2027");
  assert.equal(await form.button(/Add a row/).count(), 0);
  await form.submit();
  assert.deepEqual(await form.problems(), ["Enter 9 May 2027 or a later date."]);
  await form.button("Decline").click();
  assert.match(await form.text(), /Not sent/);
  assert.match(await form.text(), /9 May 2027/);
  assert.doesNotMatch(await form.text(), /2027-03-02/);
});

onBothEngines("ratings stand in columns, and a range, a unit and a bound in a show_if hold", example("booking"), async (form) => {
  const good = await form.element.getByRole("radio", { name: "Good", exact: true }).all();
  for (const radio of good) await radio.check();
  const [first, second, heading] = await Promise.all(
    [...good, form.element.getByText("Good", { exact: true }).first()].map((part) => part.boundingBox()),
  );
  assert.equal(first.x, second.x);
  assert.ok(heading.y < first.y && Math.abs(heading.x + heading.width / 2 - first.x - first.width / 2) < 1);
  await form.textbox("First day").fill("5 March 2027");
  await form.textbox("Last day").fill("4 March 2027");
  await form.textbox("flour").fill("0 kg");
  assert.equal(await form.textbox("sacks").count(), 0);
  await form.textbox("flour").fill("51");
  await form.submit();
  assert.deepEqual(await form.problems(), ["Enter 5 March 2027 or a later date.", "Enter a multiple of 2.5."]);
  await form.textbox("First day").fill("4 March 2027");
  await form.textbox("flour").fill("52.5kg");
  await form.textbox("sacks").fill("Cellar");
  await form.submit();
  assert.deepEqual(await form.responses(), {
    start: "2027-03-04", end: "2027-03-04", flour: 52.5, store: "Cellar", marks: { Ovens: "Good", "Value for money": "Good" },
  });
  assert.doesNotMatch(await form.text(), /kg\s+kg/);
});

test("an inline list has the script of only the cells that it uses", () => {
  const withColumn = (type) => fragment(formOf({ id: "a", type: "rows", fields: [{ id: "b", type, text: "B" }] }), "none");
  assert.match(withColumn("number"), /BigInt/);
  assert.match(withColumn("date"), /getUTCDay/);
  assert.doesNotMatch(withColumn("text_input"), /BigInt|getUTCDay/);
});
