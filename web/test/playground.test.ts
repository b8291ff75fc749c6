// The playground: its editor, tabs and switches.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import axe from "axe-core";

import { askform, example, exampleNames, file, formOf, manyQuestions, validate } from "./support/cli.ts";
import { siteFolder } from "./support/host.ts";
import { openPlayground, siteURL } from "./support/playground.ts";

const pretty = (form) => JSON.stringify(form, null, 2);
const retitled = (name, title) => pretty({ ...example(name), title });

test("every example opens on every tab, and the gallery has every kind", async (t) => {
  const site = await openPlayground(t);
  for (const name of exampleNames) {
    await site.pick(name);
    await site.shows(example(name).title);
    for (const [tab, to] of [["AskUserQuestion", "askuser"], ["Elicitation", "elicit"], ["Text", "text"]]) {
      await site.tab(tab);
      assert.equal((await site.panel.locator("pre").textContent()).trim(), askform("render", file(example(name)), "--to", to).trim());
    }
    await site.tab("Widget");
  }
  await site.page.getByRole("link", { name: "Gallery" }).click();
  await site.page.locator("ask-form[data-engine=wasm]").nth(exampleNames.length - 1).waitFor();
  const kinds = JSON.parse(readFileSync(join(siteFolder, "form.schema.json"), "utf8")).definitions.kindName.enum;
  assert.deepEqual([...new Set(await site.page.locator(".kinds .badge").allTextContents())].sort(), kinds);
});

test("the form follows the typing, and a problem leads to its place", async (t) => {
  const site = await openPlayground(t);
  await site.editor.fill(retitled("decision", "😀 Queue"));
  await site.shows("😀 Queue");
  await site.form.radio("Redis").check();

  const text = await site.editor.inputValue();
  await site.editor.fill(text.replace('"rationale"', '"rational"'));
  await site.page.getByText("The last valid form is showing").waitFor();
  assert.deepEqual(await site.problems(), [`Line 15, column 7 'queue': unknown key "rational"; did you mean "rationale"?`]);
  assert.equal(await site.editor.getAttribute("aria-invalid"), "true");
  await site.page.getByRole("button", { name: "Line 15" }).click();
  await site.page.keyboard.type('"rationale"');
  assert.equal(await site.editor.inputValue(), text);

  // Neither a passing fault nor another layout is another form.
  await site.editor.fill(JSON.stringify(JSON.parse(text)));
  await site.tab("Text");
  await site.tab("Widget");
  assert.ok(await site.form.radio("Redis").isChecked());
  assert.deepEqual(await site.problems(), []);
});

test("the marks lie under the text that they belong to", async (t) => {
  const site = await openPlayground(t);
  const long = { ...example("everything"), description: `${"w".repeat(200)} 東京\t${"שלום ".repeat(40)}` };
  for (const text of [pretty(long), `${pretty(long)}\n\n`, `${"\n".repeat(3001)}${pretty(long)}x`]) {
    await site.editor.evaluate((editor, text) => Object.assign(editor, { value: text }).dispatchEvent(new Event("input")), text);
    const [copy, copyHeight, textHeight] = await site.editor.evaluate((editor) => {
      const marks = document.getElementById("marks");
      editor.style.height = "0";
      const height = editor.scrollHeight;
      editor.style.height = "";
      return [marks.textContent, marks.offsetHeight, height];
    });
    assert.equal(copy, `${text}\n`);
    assert.equal(copyHeight, textHeight);
  }
  assert.deepEqual(await site.page.locator("mark").allTextContents(), ["x"]);
});

test("Enter keeps the indentation, and Tab leaves the editor", async (t) => {
  const site = await openPlayground(t);
  await site.editor.fill("");
  await site.page.keyboard.type('{\n"a": 1,\n"b"');
  assert.equal(await site.editor.inputValue(), '{\n  "a": 1,\n  "b"');
  await site.form.keys("Tab", "Tab", "ArrowLeft");
  assert.equal(await site.page.getByRole("tab", { selected: true }).textContent(), "Text");
});

test("each tab gives the verdict on its own answer, until the form changes", async (t) => {
  const site = await openPlayground(t);
  await site.form.radio("Amazon").check();
  await site.form.submit();
  const result = await site.result("answered");
  assert.deepEqual(result.responses, { queue: "Amazon SQS" });
  assert.deepEqual(result, validate(example("decision"), await site.outcome.locator("pre").first().textContent()));

  for (const tab of ["AskUserQuestion", "Elicitation"]) {
    await site.tab(tab);
    await site.unanswered();
    await site.panel.getByRole("button", { name: "Submit" }).click();
    await site.result("unanswered");
    await site.panel.getByRole("radio", { name: "Redis" }).check();
    await site.unanswered();
    await site.panel.getByRole("button", { name: "Submit" }).click();
    assert.deepEqual((await site.result("answered")).responses, { queue: "Redis streams" });
  }
  await site.tab("Text");
  await site.typed.fill("Kafka");
  assert.deepEqual(await site.result("invalid"), validate(example("decision"), "Kafka"));
  await site.typed.fill("y");
  assert.deepEqual((await site.result("answered")).responses, { queue: "A Postgres table" });

  await site.tab("Widget");
  assert.deepEqual(await site.result("answered"), result);
  await site.page.getByRole("button", { name: "Answer again" }).click();
  await site.unanswered();
  assert.equal(await site.form.state(), "open");

  await site.tab("Elicitation");
  assert.ok(await site.panel.getByRole("radio", { name: "Redis" }).isChecked());
  await site.editor.fill(pretty(example("decision")).replaceAll("Redis streams", "Kafka"));
  await site.unanswered();
  assert.ok(!(await site.panel.getByRole("radio", { name: "Kafka" }).isChecked()));
});

test("a typed reply stays, but answers a changed form only when the person says so", async (t) => {
  const site = await openPlayground(t);
  const form = (options) => pretty(formOf({ id: "a", type: "single_select", options }));
  await site.editor.fill(form(["Keep", "Delete"]));
  await site.tab("Text");
  await site.typed.fill("1");
  assert.deepEqual((await site.result("answered")).responses, { a: "Keep" });
  await site.editor.fill(form(["Delete", "Keep"]));
  await site.unanswered();
  await site.page.reload();
  await site.unanswered();
  await site.page.getByRole("button", { name: "Judge this reply" }).click();
  assert.deepEqual((await site.result("answered")).responses, { a: "Delete" });
});

test("undo does not reach into the form before", async (t) => {
  const site = await openPlayground(t);
  await site.editor.press("Control+a");
  await site.editor.press("Delete");
  await site.pick("confirm");
  const text = await site.editor.inputValue();
  await site.editor.press("Control+z");
  assert.equal(await site.editor.inputValue(), text);
});

test("a problem's button scrolls to it, in a form of one line too", async (t) => {
  const site = await openPlayground(t);
  const form = manyQuestions(60);
  form.fields[30].zz = 1;
  await site.editor.fill(JSON.stringify(form));
  await site.page.getByRole("button", { name: "Line 1," }).click();
  const [mark, editor] = await Promise.all(["mark", ".editor"].map((part) => site.page.locator(part).boundingBox()));
  assert.ok(mark.y > editor.y && mark.y < editor.y + editor.height);
});

test("a form's text stays text on every tab", async (t) => {
  const awkward = '<img src=x onerror=alert(1)> 100% "true"';
  const site = await openPlayground(t);
  await site.editor.fill(pretty(formOf({ id: "a", type: "single_select", text: awkward, options: [awkward, "b"] }, { id: "b", type: "text_input", text: awkward, default: awkward })));
  for (const tab of ["AskUserQuestion", "Elicitation"]) {
    await site.tab(tab);
    await site.panel.getByRole("radio", { name: awkward }).check();
    await site.panel.getByRole("button", { name: "Submit" }).click();
    assert.deepEqual((await site.result("answered")).responses, { a: awkward, b: awkward });
  }
  assert.equal(await site.panel.getByRole("textbox", { name: awkward, exact: true }).inputValue(), awkward);
  assert.equal(await site.page.locator("img").count(), 0);
});

test("the switches set the theme and the width, on both pages", async (t) => {
  const site = await openPlayground(t);
  const look = () => site.page.locator("ask-form").first().evaluate((host) => [getComputedStyle(host.shadowRoot.lastChild).backgroundColor, host.offsetWidth]);
  assert.equal((await look())[0], "rgb(255, 255, 255)");
  await site.page.getByRole("radio", { name: "Dark" }).check();
  await site.page.getByRole("radio", { name: "320 px" }).check();
  assert.deepEqual(await look(), ["rgb(29, 29, 27)", 320]);
  await site.page.goto(`${siteURL}gallery.html`);
  assert.deepEqual(await look(), ["rgb(29, 29, 27)", 320]);
});

for (const [colorScheme, width] of [["light", 1400], ["dark", 320]]) {
  test(`both pages pass axe-core, ${colorScheme} at ${width} px`, async (t) => {
    const site = await openPlayground(t, siteURL, { colorScheme, viewport: { width, height: 568 } });
    const { page } = site;
    const audit = async (state) => {
      await page.evaluate(axe.source);
      const { violations, passes } = await page.evaluate(() => window.axe.run({ rules: { "target-size": { enabled: true } } }));
      assert.deepEqual(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)), [], state);
      assert.ok(passes.some(({ id }) => id == "color-contrast"));
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, `${state} fits`);
    };
    await audit("open");
    await site.form.radio("Redis").check();
    await site.form.submit();
    await page.getByRole("button", { name: "Copy link" }).click();
    await audit("answered");
    await site.pick("intake");
    for (const tab of ["AskUserQuestion", "Elicitation"]) {
      await site.tab(tab);
      await site.panel.getByRole("button", { name: "Submit" }).click();
      await site.panel.getByText("The payload").click();
      await audit(tab);
    }
    await site.tab("Text");
    await site.editor.fill('{"titel": "T"}');
    await audit("problems");
    await page.goto(`${siteURL}gallery.html`);
    await page.getByRole("button", { name: "Switch to this" }).first().click();
    await page.getByText('"status": "answered"').waitFor();
    await audit("gallery");
  });
}
