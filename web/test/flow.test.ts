// Conditions and steps.

import assert from "node:assert/strict";

import { example, formOf } from "./support/cli.ts";
import { onBothEngines } from "./support/host.ts";

const chain = formOf(
  { id: "tools", type: "multi_select", options: ["lint", { label: "Tests", value: "t" }] },
  { id: "count", type: "number", show_if: { field: "tools", in: ["t"] } },
  { id: "why", type: "text_input", show_if: { field: "count", in: [0, 2.5] } },
  { id: "rows", type: "triage", triage_items: [{ label: "a" }], dispositions: ["fix", "skip"], required: false, show_if: { field: "why", in: ["rows"] } },
);

onBothEngines("hidden questions keep their text, and send none of it", chain, async (form) => {
  const why = form.textbox("Question why");
  await form.checkbox("Tests").check();
  assert.equal(await why.count(), 0, "a blank number is not 0");
  await form.textbox("Question count").fill("2,50");
  await why.fill("rows");
  await form.radio("fix").check();

  await form.checkbox("Tests").uncheck();
  assert.equal(await form.element.getByRole("textbox").count(), 0);
  await form.checkbox("Tests").check();
  assert.equal(await why.inputValue(), "rows");

  await form.checkbox("Tests").uncheck();
  await form.checkbox("lint").check();
  await form.submit();
  assert.deepEqual(JSON.parse((await form.sent())[0].split("\n")[2]).answers, { tools: ["lint"] });
});

onBothEngines("a shown question is required", chain, async (form) => {
  await form.checkbox("Tests").check();
  await form.textbox("Question count").fill("0");
  await form.submit();
  assert.deepEqual([await form.problems(), await form.sent()], [["Enter an answer."], []]);
});

onBothEngines("steps count, check, go back, and follow conditions", example("steps"), async (form) => {
  const position = async () => (await form.text()).match(/Question \d of \d/)[0];
  assert.match(await form.text(), /Asked by billing-agent/);
  assert.equal(await position(), "Question 1 of 4");
  assert.equal(await form.button("Back").count(), 0);
  await form.button("Next").click();
  assert.deepEqual(await form.problems(), ["Choose an option."]);

  await form.keys("2", "Enter", "1");
  assert.equal(await position(), "Question 2 of 5");
  await form.keys("Enter");
  await form.page.keyboard.type("ops@example.com\n30");
  await form.button("Back").click();
  assert.equal(await form.textbox("address").inputValue(), "ops@example.com");
  await form.button("Back").click();
  await form.keys("2", "Enter");
  assert.equal(await position(), "Question 3 of 4");
  await form.keys("Enter", "1");
  assert.deepEqual(await form.sent(), []);
  await form.submit();
  assert.deepEqual(await form.responses(), { format: "jsonl", notify: "No", days: 30, start: "Approve" });
  assert.match(await form.text(), /JSON Lines[^]*No[^]*30[^]*Approve/);
});

onBothEngines("a grouped number shows the question that it means", formOf(
  { id: "n", type: "number" },
  { id: "one", type: "text_input", show_if: { field: "n", in: [1] } },
  { id: "many", type: "boolean", default: "Yes", show_if: { field: "n", in: [1000, 1000000] } },
), async (form) => {
  await form.textbox("Question n").fill("1 000");
  assert.deepEqual([await form.textbox("Question one").count(), await form.radio("Yes").count()], [0, 1]);
  await form.textbox("Question n").fill("1,000,000");
  assert.equal(await form.radio("Yes").count(), 1);
});

onBothEngines("cancel() shows text that a condition had hidden", chain, async (form) => {
  await form.checkbox("Tests").check();
  await form.textbox("Question count").fill("417");
  await form.checkbox("Tests").uncheck();
  await form.element.evaluate((host) => host.cancel());
  assert.match(await form.text(), /417/);
});
