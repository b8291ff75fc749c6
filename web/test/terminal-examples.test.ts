// Every example, answered by keys in a pseudo-terminal, and with the same choices in the widget.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assertReadable, questionsOf } from "./hosts/answers.ts";
import { example, exampleNames } from "./support/cli.ts";
import { fillIn } from "./support/fill.ts";
import { show } from "./support/host.ts";
import { prompt } from "./support/prompt.ts";

/** As fillIn does, it takes the first option where nothing is filled in. */
async function answer(terminal, question, response) {
  const isFilled = (item) => question.default !== undefined || (item ? question.suggested?.[item.id ?? item.label] : question.suggested);
  const items = question.triage_items ?? question.assumptions;
  if (items) {
    for (const item of items) await terminal.press(...(isFilled(item) ? [] : ["1"]), "Tab");
    return;
  }
  if (question.type == "rows") {
    for (const { id } of question.fields) {
      await terminal.type(`${response[0][id] ?? ""}`);
      await terminal.press("Tab");
    }
    await terminal.press("Tab", "Tab");
    return;
  }
  if (question.type == "review") await terminal.press("Tab", "1");
  else if (isFilled() || response === undefined) await terminal.press();
  else if (/text|number|date/.test(question.type)) await terminal.type(`${response}`);
  else await terminal.press({ ranking: "Enter", confirm: "1" }[question.type] ?? "Space");
  await terminal.press("Tab");
}

for (const name of exampleNames) {
  test(`${name} shows whole in a terminal, and gets the widget's verdict`, async (t) => {
    const form = example(name);
    const widget = await show(t, form, "none");
    await fillIn(widget, () => undefined);
    const want = await widget.result();

    const terminal = await prompt(t, { columns: name == "plan" ? 160 : 48, rows: 400 }); // So that no text wraps beside another.
    const done = await terminal.ask(form);
    let seen = "";
    for (const question of questionsOf(form)) {
      if (question.show_if && want.responses[question.id] === undefined) continue;
      seen += terminal.screen();
      await answer(terminal, question, want.responses[question.id]);
      if (form.layout == "steps" && /\[ Next \]/.test(await terminal.shows(/> \[ (Next|Submit) \]/))) await terminal.press("Enter", "");
    }
    await terminal.shows("> [ Submit ]");
    await terminal.press("Enter");
    const { code, stdout } = await done();
    assert.deepEqual([code, JSON.parse(stdout)], [0, want]);
    assertReadable(form, seen.replace(/[│▏↪]/g, ""));
    assert.match(terminal.screen(), /✓ Answered/);
    assert.doesNotMatch(terminal.history(), /Submit|Enter picks/);
  });
}
