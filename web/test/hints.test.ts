// What stops an answer in the page, and where the person is told.

import assert from "node:assert/strict";
import { test } from "node:test";

import { formOf, validate } from "./support/cli.ts";
import { generator, oracle } from "./support/generate.ts";
import { engines, fragment, inject, onBothEngines, openShell, show, widget } from "./support/host.ts";

const series = (count, label) => Array.from({ length: count }, (_, i) => `${label} ${i + 1}`);

onBothEngines("each rule stops its answer, in the validator's words", formOf(
  { id: "short", type: "text_input", max_length: 10 },
  { id: "code", type: "text_input", pattern: "^[A-Z]{2}-\\d+$", help_text: "Two capitals, a dash and a number." },
  { id: "mail", type: "text_input", format: "email" },
  { id: "tags", type: "multi_select", options: ["p", "q", "r"], max_items: 2 },
  ...["half", "pods", "span"].map((id) => ({ id, type: "number", integer: true })),
), async (form) => {
  const fill = async (texts) => {
    for (const [id, text] of Object.entries(texts)) await form.textbox(`Question ${id}`).fill(text);
  };
  await fill({ short: "x".repeat(24), code: "ab 12", mail: "nobody", half: "2.5", pods: "200 pods", span: "5-10" });
  for (const name of ["p", "q", "r"]) await form.checkbox(name).check();
  await form.submit();
  assert.deepEqual(await form.sent(), []);
  assert.deepEqual(await form.problems(), [
    "Use at most 10 characters; this has 24.",
    "This is not in the form asked for: Two capitals, a dash and a number.",
    "Enter an email address, such as name@example.com.",
    "Choose at most 2.",
    ...Array(3).fill("Enter a whole number."),
  ]);
  await fill({ short: "😀".repeat(10), code: " AB-12 ", mail: "a@b.org", half: "2.0", pods: "2 000", span: "５" });
  await form.checkbox("q").uncheck();
  await form.submit();
  assert.deepEqual(await form.responses(), { short: "😀".repeat(10), code: "AB-12", mail: "a@b.org", tags: ["p", "r"], half: 2, pods: 2000, span: 5 });
  assert.doesNotMatch(await form.text(), /to be checked/);
});

// rules.test.ts tries far more. This holds the built fragment to the same, in a browser.
test("generated inline fragments show and send what the validator would", async (t) => {
  const cases = Array.from({ length: 40 }, (_, seed) => {
    const generate = generator(seed + 5000);
    const form = { ...generate.form(), lang: undefined }; // Submit is found by its name.
    return { form, drafts: Array.from({ length: 12 }, () => generate.draft(form)).filter((draft) => !JSON.stringify(draft).includes("unfinished")) };
  });
  const { page, frame } = await openShell(t, { sandbox: false });
  let sent = 0;
  for (const [i, { onDrafts }] of oracle(cases).entries()) {
    const { form, drafts } = cases[i];
    const code = fragment(form, "none");
    for (const [j, draft] of drafts.entries()) {
      const seen = await frame.evaluate(async ([code, draft]) => {
        localStorage[/"(askform:\w+)",/.exec(code.slice(code.lastIndexOf("attachShadow")))[1]] = draft;
        sessionStorage.clear();
        window.sent.length = 0;
        await window.inject(code);
        const root = document.querySelector("ask-form").shadowRoot;
        const hidden = [...root.lastChild.children].filter((part) => part.matches("fieldset,:has(>label[for])")).map((question) => question.hidden);
        [...root.querySelectorAll("button")].find((button) => button.textContent == "Submit").click();
        return { hidden, sent: window.sent.length > 0, unchecked: /Still to be checked/.test(root.lastChild.innerText) };
      }, [code, JSON.stringify({ note: "", ...draft, state: "open", savedAt: Date.now() })]);
      const about = JSON.stringify({ form, draft });
      assert.deepEqual(seen.hidden, onDrafts[j].Standings.map(({ Hidden }) => Hidden), about);
      if (!seen.unchecked) assert.equal(seen.sent, !!onDrafts[j].Postback, about);
      if (seen.sent && !seen.unchecked && sent++ % 5 == 0) assert.equal(validate(form, (await widget(page, frame).sent())[0]).status, "answered", about);
    }
  }
  assert.ok(sent > 40);
});

const names = formOf({ id: "name", type: "text_input", pattern: "^\\pL+$" }, { id: "sure", type: "boolean" });

test("an answer that the rules cannot judge says so, and reopens with its entries", async (t) => {
  const form = await show(t, names, "none", { sandbox: false });
  await form.textbox("name").fill("Женя 2");
  await form.radio("Yes").check();
  await form.submit();
  assert.equal((await form.result()).errors[0].code, "pattern");
  await form.page.reload();
  await inject(form.frame, form.code);
  assert.match(await form.text(), /Still to be checked/);
  assert.doesNotMatch(await form.text(), /Answered/);

  await form.button("Change answer").click();
  assert.ok(await form.hasFocus(form.textbox("name")));
  assert.deepEqual([await form.state(), await form.textbox("name").inputValue()], ["open", "Женя 2"]);
  await form.textbox("name").fill("Zoë");
  await form.submit();
  assert.deepEqual(await form.responses(), { name: "Zoë", sure: "Yes" });
  assert.match(await form.text(), /Answered/);
  assert.equal(await form.button("Change answer").count(), 0);
});

test("the module leaves nothing to be checked", async (t) => {
  const form = await show(t, names, "wasm");
  await form.textbox("name").fill("Женя");
  await form.radio("Yes").check();
  await form.submit();
  assert.match(await form.text(), /Answered/);
  assert.doesNotMatch(await form.text(), /to be checked/);
});

const phone = { sandbox: false, context: { viewport: { width: 390, height: 700 } } };

async function assertInView(...parts) {
  for (const part of parts) {
    const { y, height } = await part.boundingBox();
    assert.ok(y >= 0 && y + height <= 700, `${await part.evaluate((node) => node.outerHTML)} is at ${y}`);
  }
}

const triage = (count) => formOf({ id: "rows", type: "triage", triage_items: series(count, "Row").map((label) => ({ label })), dispositions: ["Fix", "Defer", "Drop"] });
const ruling = (form, row, name) => form.element.getByRole("group", { name: row, exact: true }).getByRole("radio", { name });

onBothEngines("a skipped row is marked, with its hint in view", triage(12), async (form) => {
  for (const row of series(12, "Row")) if (row != "Row 3") await ruling(form, row, "Drop").check();
  await form.submit();
  assert.deepEqual(await form.group("Row 3").getByRole("alert").allTextContents(), await form.problems());
  assert.deepEqual(await form.problems(), ["Choose an option."]);
  assert.equal(await form.element.locator("[aria-invalid=true]").count(), 3);
  assert.ok(await form.hasFocus(ruling(form, "Row 3", "Fix")));
  await assertInView(form.element.getByRole("alert"), form.element.getByText("Row 3"), ruling(form, "Row 3", "Fix"));
}, phone);

onBothEngines("among 30 options, the hint is beside what has the focus", formOf({ id: "one", type: "single_select", options: series(30, "Option"), allow_other: true }), async (form) => {
  await form.submit();
  await assertInView(form.element.getByRole("alert"), form.element.locator(":focus"));
  await form.radio("Other").check();
  await form.submit();
  assert.ok(await form.hasFocus(form.textbox("Other")));
  await assertInView(form.element.getByRole("alert"), form.textbox("Other"));
}, phone);

onBothEngines("the rest of a long triage is ruled on at once, and a slip is mended the same way", triage(20), async (form) => {
  const rest = (name) => form.group("For all the rest").getByRole("button", { name }).click();
  await ruling(form, "Row 2", "Fix").check();
  await rest("Drop");
  await ruling(form, "Row 5", "Drop").click(); // Now it is the person's own.
  await rest("Defer");
  assert.deepEqual(await form.sent(), []);
  await form.submit();
  assert.deepEqual(await form.responses(), { rows: { ...Object.fromEntries(series(20, "Row").map((row) => [row, "Defer"])), "Row 2": "Fix", "Row 5": "Drop" } });
});

onBothEngines("a ranking is the agent's only until it is changed", formOf({ id: "order", type: "ranking", options: ["p", "q"], suggested: ["q", "p"] }), async (form) => {
  assert.match(await form.text(), /Proposed This is the order that I would choose/);
  await form.button(/up: p/).click();
  assert.doesNotMatch(await form.text(), /Proposed|I would choose/);
  await form.button(/up: q/).click();
  assert.match(await form.text(), /Proposed/);
});

onBothEngines("31 February is told what is wrong", formOf({ id: "day", type: "date" }), async (form) => {
  await form.submit();
  assert.deepEqual(await form.problems(), ["Enter a date."]);
  await form.page.keyboard.type("02/31/2027");
  await form.submit();
  assert.deepEqual(await form.problems(), ["Enter a real date with a four-digit year and no time, such as 2027-03-15."]);
});

for (const engine of engines) {
  test(`a report's in_flight is in words (${engine})`, async (t) => {
    const form = await show(t, formOf({ id: "p", type: "progress", progress_style: "report", progress_items: [{ label: "Load test", status: "in_flight" }] }), engine);
    assert.match(await form.text(), /Load test in flight/);
  });
}
