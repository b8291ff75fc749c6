// The playground's editor.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";

import { manyQuestions, validate } from "./support/cli.ts";
import { siteFolder } from "./support/host.ts";
import { openPlayground, titled } from "./support/playground.ts";

const kinds = JSON.parse(readFileSync(join(siteFolder, "form.schema.json"), "utf8")).definitions.kindName.enum;

// Each test puts in a text of its own, so one page serves them all.
let site, close;
before(async () => (site = await openPlayground({ after: (action) => (close = action) })));
after(() => close());

test("the form follows the typing, and a problem leads to its place", async () => {
  await site.editor.fill(titled("😀 Queue"));
  await site.shows("😀 Queue");
  await site.form.radio("Redis").check();

  const text = await site.editor.inputValue();
  await site.editor.fill(text.replace('"rationale"', '"rational"'));
  await site.page.getByText("The last valid form is showing").waitFor();
  assert.deepEqual(await site.problems(), [`Line 15, column 7 'queue': unknown key "rational"; did you mean "rationale"?`]);
  assert.equal(await site.editor.getAttribute("aria-invalid"), "true");
  assert.deepEqual(await site.page.locator(".cm-lintRange-error").allTextContents(), ['"rational"']);
  await site.page.getByRole("button", { name: "Line 15" }).click();
  await site.page.keyboard.insertText('"rationale"');
  assert.equal(await site.editor.inputValue(), text);

  // Neither a passing fault nor another layout is another form.
  await site.editor.fill(JSON.stringify(JSON.parse(text)));
  await site.tab("Text");
  await site.tab("Widget");
  assert.ok(await site.form.radio("Redis").isChecked());
  assert.deepEqual(await site.problems(), []);
});

test("brackets close and outdent, and Tab leaves the editor either way", async () => {
  await site.editor.fill("");
  await site.page.keyboard.type('{\n"z": [\n1');
  assert.equal(await site.editor.inputValue(), '{\n  "z": [\n    1\n  ]\n}');
  await site.editor.fill('{\n  "z": [\n    1');
  await site.page.keyboard.type("\n]\n}");
  assert.equal(await site.editor.inputValue(), '{\n  "z": [\n    1\n  ]\n}');

  await site.editor.fill(titled("Valid"));
  await site.editor.press("Shift+Tab");
  assert.equal(await site.page.locator(":focus").textContent(), "Add a question");
  await site.form.keys("Tab", "Tab", "ArrowLeft");
  assert.equal(await site.page.getByRole("tab", { selected: true }).textContent(), "Embed");
});

test("completion offers what the schema allows at the caret", async () => {
  const labels = site.page.locator(".cm-completionLabel");
  /** The caret is at the bar. */
  const offers = async (text) => {
    await site.editor.fill(text.replace("|", ""));
    await Promise.all(Array.from(text.split("|")[1], () => site.page.keyboard.press("ArrowLeft")));
    await site.form.keys("Control+Space");
    await labels.first().waitFor();
    return labels.allTextContents();
  };
  const question = (keys) => `{"title": "T", "fields": [{${keys}}]}`;

  assert.deepEqual(await offers(question('"type": |')), kinds);
  assert.deepEqual(await offers('{"layout": "|"}'), ["stack", "steps"]);
  assert.deepEqual(await offers(question('"required": |')), ["false", "true"]);
  assert.deepEqual(await offers(question('"options": ["a", {"label": "B", "value": "b"}], "recommended": "|"')), ["a", "b"]);
  assert.deepEqual((await offers(question('"type": "triage", "triage_items": [{"id": "x", |}]'))).slice(0, 2), ["label", "content"]);
  const ranking = await offers(question('"id": "a", "|" "type": "ranking"'));
  assert.deepEqual(ranking.slice(0, 4), ["options", "text", "suggested", "top_n"]);
  assert.deepEqual(ranking.filter((key) => ["id", "type", "default", "allow_other"].includes(key)), []);

  for (const [text, completed] of [
    ['"type": "number", "integ|', '"type": "number", "integer": '], // No closing quote.
    ['"type": "number", "integ|": true', '"type": "number", "integer": true'],
    ['"type": "date", help_t| "id": "a"', '"type": "date", "help_text": "", "id": "a"'],
    ['"type": "textar|, "id": "a"', '"type": "textarea", "id": "a"'],
    ['"type": "textar|xx", "id": "a"', '"type": "textarea", "id": "a"'],
  ]) {
    await offers(question(text));
    await site.form.keys("Enter");
    assert.equal(await site.editor.inputValue(), question(completed));
  }
});

test("a question is typed with completion alone, and each key has its help", async () => {
  const take = async (typed, label) => {
    await site.page.keyboard.type(typed);
    await site.page.locator(".cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled) [aria-selected]", { hasText: label }).waitFor();
    const help = await site.page.locator(".cm-completionInfo").textContent();
    await site.form.keys("Enter");
    return help;
  };
  await site.editor.fill('{"title": "T", "fields": [{"id": "a", "text": "Q", }]}');
  await site.form.keys("ArrowLeft", "ArrowLeft", "ArrowLeft");
  assert.match(await take('"ty', "type"), /One of: assumption_review, boolean/);
  assert.match(await take("num", "number"), /Also takes minimum, maximum, integer/);
  assert.match(await take(', "inte', "integer"), /true for whole numbers/);
  await site.page.keyboard.type("true");
  assert.deepEqual(JSON.parse(await site.editor.inputValue()).fields, [{ id: "a", text: "Q", type: "number", integer: true }]);

  await site.editor.getByText('"integer"').hover();
  await site.page.locator(".cm-tooltip-hover").getByText("true for whole numbers").waitFor();
});

test("a question of every kind can be added, and the form stays valid", async () => {
  await site.editor.fill('{"title": "T"}');
  await site.press("Add a question");
  assert.deepEqual(await site.page.locator("#kinds button").allTextContents(), kinds);
  await site.press("date");
  await site.notice.getByText("there is no such list").waitFor();

  await site.editor.fill('{"title": "T", "fields": []}');
  await site.page.evaluate(() => document.querySelectorAll("#kinds button").forEach((button) => button.click()));
  await site.press("Add a question");
  await site.press("date");
  await site.page.keyboard.type("When?");
  const form = JSON.parse(await site.editor.inputValue());
  assert.deepEqual(form.fields.map(({ type }) => type), [...kinds, "date"]);
  assert.equal(form.fields.at(-1).text, "When?");
  assert.equal(validate(form).status, "valid");
});

test("each text has an undo history of its own", async () => {
  await site.pick("decision");
  const first = await site.editor.inputValue();
  await site.editor.press("Delete");
  await site.pick("confirm");
  const second = await site.editor.inputValue();
  await site.editor.press("ControlOrMeta+z");
  assert.equal(await site.editor.inputValue(), second);
  await site.page.getByRole("button", { name: "Untitled decision, edited" }).click();
  await site.editor.press("ControlOrMeta+z");
  assert.equal(await site.editor.inputValue(), first);
});

test("a problem's button scrolls to it, in a form of one line too", async () => {
  const form = manyQuestions(60);
  form.fields[30].zz = 1;
  await site.editor.fill(JSON.stringify(form));
  await site.page.getByRole("button", { name: "Line 1," }).click();
  await site.page.waitForFunction(() => {
    const [mark, editor] = [".cm-lintRange-error", ".editor"].map((part) => document.querySelector(part)?.getBoundingClientRect());
    return mark?.top > editor.top && mark.bottom < editor.bottom;
  });
});

test("CodeMirror is in the playground's script alone, with its licence", () => {
  const has = (name, words) => readFileSync(join(siteFolder, name), "utf8").includes(words);
  assert.ok(has("askform-site.js", "cm-editor") && has("askform-site.js", "Permission is hereby granted"));
  for (const name of ["askform.js", "askform-gallery.js", "askform-inline.js", "askform-page.js"]) assert.ok(!has(name, "cm-editor"), name);
});
