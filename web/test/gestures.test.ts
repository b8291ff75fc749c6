// Gestures that have lost or invented answers in tools like this one.

import assert from "node:assert/strict";
import { test } from "node:test";

import { example, formOf } from "./support/cli.ts";
import { engines, fragment, inject, onBothEngines, openShell, show, widget } from "./support/host.ts";

const workers = { id: "workers", type: "single_select", options: ["Few", "Many"], allow_other: true };
const checks = { id: "checks", type: "multi_select", options: ["lint", "tests", "docs"] };

onBothEngines("digits typed in Other pick nothing", formOf(workers), async (form) => {
  await form.textbox("Other").click();
  await form.page.keyboard.type("21 workers, y not");
  assert.ok(await form.radio("Other").isChecked());
  await form.keys("Enter");
  assert.deepEqual(await form.responses(), { workers: { other: "21 workers, y not" } });
});

onBothEngines("the Enter that commits an IME word sends nothing", formOf({ id: "name", type: "text_input" }), async (form) => {
  const field = form.textbox("name");
  await field.fill("東京");
  await field.dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await field.dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  assert.deepEqual(await form.sent(), []);
  await field.dispatchEvent("keydown", { key: "Enter", keyCode: 13 });
  assert.deepEqual(await form.responses(), { name: "東京" });
});

onBothEngines("Enter and Escape in a textarea keep the text", formOf({ id: "story", type: "textarea" }), async (form) => {
  await form.textbox("story").pressSequentially("First.\n\nSecond.");
  await form.keys("Enter", "Escape");
  assert.equal(await form.state(), "open");
  assert.deepEqual(await form.sent(), []);
  await form.submit();
  assert.deepEqual(await form.responses(), { story: "First.\n\nSecond.\n" });
});

for (const engine of engines) {
  test(`typing in the host's box goes on while a form mounts (${engine})`, async (t) => {
    const { page, frame } = await openShell(t);
    const composer = frame.getByLabel("Message");
    const form = widget(page, frame, example("decision"));
    await composer.click();
    await page.keyboard.type("1 y ");
    await inject(frame, fragment(example("decision"), engine));
    await page.keyboard.type("2 y ");
    await form.until(engine);
    await page.keyboard.type("3 y\n");
    assert.equal(await composer.inputValue(), "1 y 2 y 3 y");
    assert.equal(await form.element.locator(":checked").count(), 0);
    assert.deepEqual(await form.sent(), []);
  });
}

onBothEngines("two ticks and an Other arrive apart", formOf({ ...checks, allow_other: true }), async (form) => {
  await form.checkbox("lint").check();
  await form.checkbox("docs").check();
  await form.textbox("Other").fill("tests, twice");
  await form.submit();
  assert.deepEqual(await form.responses(), { checks: ["lint", "docs", { other: "tests, twice" }] });
});

onBothEngines("a double click on Submit sends once", example("decision"), async (form) => {
  await form.radio("Redis").check();
  const submit = await form.button("Submit").elementHandle();
  await submit.dblclick();
  await submit.dispatchEvent("click");
  assert.deepEqual(await form.responses(), { queue: "Redis streams" });
});

onBothEngines("an Enter held down picks, and does not submit", example("confirm"), async (form) => {
  await form.radio("Delete them").focus();
  await form.page.keyboard.down("Enter");
  await form.page.keyboard.down("Enter");
  assert.ok(await form.radio("Delete them").isChecked());
  assert.deepEqual(await form.sent(), []);
});

const textsThenConfirm = formOf({ id: "a", type: "text_input" }, { id: "b", type: "text_input" }, example("confirm").fields[0]);

onBothEngines("the second half of a double click lands on nothing", textsThenConfirm, async (form) => {
  await form.radio("Keep them").check();
  await form.button("Submit").dblclick(); // The problems push an option under the pointer.
  assert.equal((await form.problems()).length, 2);
  assert.ok(await form.radio("Keep them").isChecked());
});

onBothEngines("a double click on Clear only clears", formOf({ id: "a", type: "boolean", required: false, default: "No" }), async (form) => {
  await form.button("Clear").dblclick(); // Submit slides into its place.
  assert.deepEqual([await form.element.locator(":checked").count(), await form.sent()], [0, []]);
});

onBothEngines("a double click moves a ranked item once", example("ranking"), async (form) => {
  await form.button(/up: Audit log/).dblclick();
  await form.submit();
  assert.deepEqual(await form.responses(), { order: ["Scheduled exports", "Audit log"] });
});

onBothEngines("Enter, pressed again and again, approves nothing", textsThenConfirm, async (form) => {
  await form.textbox("Question a").fill("x");
  await form.textbox("Question b").fill("y");
  await form.keys("Enter", "Enter", "Enter");
  assert.deepEqual([await form.element.locator(":checked").count(), await form.sent()], [0, []]);
  await form.keys("2", "Enter");
  assert.equal((await form.responses()).purge, "Keep them");
});

const optional = (field) => ({ ...field, required: false });

onBothEngines("every kind of default can be cleared", formOf(...[
  { ...checks, default: ["lint", "docs"] },
  { id: "name", type: "text_input", default: "x" },
  { id: "days", type: "number", default: 3 },
  { id: "day", type: "date", default: "2027-01-01" },
  { id: "sure", type: "boolean", default: "Yes" },
  { id: "rows", type: "triage", triage_items: [{ label: "a" }], dispositions: ["fix", "skip"], default: { a: "fix" } },
  { id: "order", type: "ranking", options: ["p", "q"], suggested: ["q", "p"] },
].map(optional)), async (form) => {
  for (const name of ["lint", "docs", "Use this order"]) await form.checkbox(name).uncheck();
  for (const id of ["name", "days", "day"]) await form.element.locator(`[name=${id}]`).fill("");
  await form.button("Clear").first().click();
  await form.button("Clear").click();
  await form.submit();
  assert.deepEqual(await form.result(), { success: true, status: "answered", responses: {}, defaulted: [] });
});

for (const engine of engines) {
  test(`zero, blank and decimals in a required number (${engine})`, async (t) => {
    const definition = formOf({ id: "n", type: "number", minimum: 0 });
    const { page, frame } = await show(t, definition, engine);
    const outcomes = [["0", 0], ["", "Enter a number."], [" ", "Enter a number."], ["some", "Enter a number."], ["-1", "Enter 0 or more."],
      ["7,5", 7.5], ["6.05", 6.05], ["100.00", 100]];
    for (const [typed, outcome] of outcomes) {
      await frame.evaluate(() => (window.sent.length = 0));
      await inject(frame, fragment(definition, engine));
      const form = widget(page, frame, definition);
      await form.textbox("n").pressSequentially(typed);
      assert.equal(await form.textbox("n").inputValue(), typed);
      await form.submit();
      if (typeof outcome == "number") assert.deepEqual(await form.responses(), { n: outcome });
      else assert.deepEqual([await form.problems(), await form.sent()], [[outcome], []]);
    }
  });
}

for (const timezoneId of ["Pacific/Honolulu", "Pacific/Tongatapu"]) {
  onBothEngines(`a date is the same string in ${timezoneId}`, formOf({ id: "day", type: "date" }), async (form) => {
    await form.element.getByLabel("day").pressSequentially("1 March 2027");
    await form.submit();
    assert.deepEqual(await form.responses(), { day: "2027-03-01" });
    assert.match(await form.text(), /Monday, 1 March 2027/);
  }, { context: { timezoneId } });
}

onBothEngines("a half-typed date is neither none nor the year 27", formOf(optional({ id: "day", type: "date" })), async (form) => {
  for (const keys of ["25/3", "/27"]) {
    await form.textbox("day").pressSequentially(keys);
    await form.submit();
    assert.deepEqual(await form.sent(), []);
    assert.match((await form.problems())[0], /^Enter a real date with a four-digit year/);
  }
});

const long = (letter) => letter.repeat(300);
const preview = Array.from({ length: 60 }, (_, i) => `${"  ".repeat(i % 6)}line ${i} ${"w".repeat(70)}`).join("\n");

onBothEngines("long labels and previews fit 320 px, whole", { ...formOf(
  { id: "a", type: "decision", text: long("t"), rationale: long("r"), options: [{ label: long("a"), description: long("d"), preview }, "b"], allow_other: true },
  { id: "b", type: "pushback", options: [long("b"), long("c")], recommended: long("b"), user_position: long("c") },
  { id: "c", type: "progress", options: [long("e")], progress_items: [{ label: long("e"), status: "blocked" }, { label: long("f"), status: "done" }] },
  { id: "d", type: "triage", triage_items: [{ label: long("g"), tag: long("h") }], dispositions: [long("i"), "j"] },
  { id: "e", type: "ranking", options: [long("k"), "l"] },
  { id: "f", type: "deliberation", options: ["m"], endorsements: { m: [long("n")] } },
  { id: "g", type: "text_input", default: long("o") },
), title: long("T"), agent: long("A") }, async (form) => {
  const misfits = () =>
    form.element.evaluate((host) => [
      ...(document.documentElement.scrollWidth > 320 ? ["the page"] : []),
      ...[...host.shadowRoot.querySelectorAll(":not(input,textarea)")]
        .filter((node) => node.getBoundingClientRect().right > 320.5 || (getComputedStyle(node).overflow != "visible" && node.scrollHeight > node.clientHeight))
        .map((node) => node.outerHTML.slice(0, 80)),
    ]);
  await form.element.getByText("Preview").click();
  assert.equal(await form.element.locator("pre").innerText(), preview);
  assert.deepEqual(await misfits(), []);
  await form.element.evaluate((host) => host.cancel());
  assert.deepEqual(await misfits(), []);
}, { context: { viewport: { width: 320, height: 700 } } });

const thenConfirm = { ...formOf({ id: "sure", type: "boolean" }, example("confirm").fields[0]), layout: "steps" };

for (const [name, advance] of Object.entries({
  "a click": (form) => form.button("Next").click(),
  "a double click": (form) => form.button("Next").dblclick(),
  "Enter, pressed three times": (form) => form.keys("Enter", "Enter", "Enter"),
})) {
  onBothEngines(`nothing is ticked on a confirm reached by ${name}`, thenConfirm, async (form) => {
    await form.radio("Yes").check();
    await advance(form);
    assert.ok(await form.radio("Delete them").isVisible());
    assert.equal(await form.group("Delete every").locator(":checked").count(), 0);
    assert.deepEqual([await form.problems(), await form.sent()], [[], []]);
  });
}

for (const pair of [["none", "none"], ["wasm", "wasm"], ["wasm", "none"], ["none", "wasm"]]) {
  test(`keys and answers reach only their own form (${pair})`, async (t) => {
    const definition = example("decision");
    const { page, frame } = await openShell(t);
    await inject(frame, pair.map((engine) => fragment(definition, engine)).join(""));
    const [first, second] = [0, 1].map((i) => widget(page, frame, definition, frame.locator("ask-form").nth(i)));
    await first.until(pair[0]);
    await second.until(pair[1]);

    await first.radio("Redis").check();
    await second.radio("Redis").focus();
    await second.keys("3", "Enter");
    assert.deepEqual(await second.responses(), { queue: "Amazon SQS" });
    assert.equal(await first.state(), "open");
    assert.ok(await first.radio("Redis").isChecked());
  });
}
