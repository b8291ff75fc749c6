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
  assert.ok(await form.button("Back").isDisabled());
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

onBothEngines("a number that the validator would refuse shows no question", formOf(
  { id: "n", type: "number", integer: true, maximum: 5000 },
  { id: "why", type: "text_input", show_if: { field: "n", in: [1000, 5] } },
), async (form) => {
  for (const [typed, shown] of [["5", 1], ["5 pods", 0], ["5-10", 0], ["1,000", 0], ["1e3", 1], ["٥", 1], ["6", 0]]) {
    await form.textbox("Question n").fill(typed);
    assert.equal(await form.textbox("why").count(), shown, typed);
  }
});

const alike = { ...formOf(...["a", "b", "c", "d"].map((id) => ({ id, type: "boolean", default: "Yes" }))), layout: "steps" };

onBothEngines("Next stays in its place, and quick clicks each take a step but never send", alike, async (form) => {
  const browser = await form.page.context().newCDPSession(form.page);
  /** One series of clicks, as the system counts them, at the given times in seconds. */
  async function clicks(name, ...times) {
    const { x, y } = await form.button(name).boundingBox();
    const start = Date.now() / 1000;
    for (const [i, time] of times.entries()) {
      for (const type of ["mousePressed", "mouseReleased"]) {
        await browser.send("Input.dispatchMouseEvent", { type, x: x + 9, y: y + 9, button: "left", clickCount: i + 1, timestamp: start + time });
      }
    }
    return (await form.text()).match(/Question (\d) of/)[1];
  }
  const place = await form.button("Next").boundingBox();
  assert.equal(await clicks("Next", 0, 0.1), "2", "a double click is one");
  assert.deepEqual(await form.button("Next").boundingBox(), place);
  assert.equal(await clicks("Next", 0, 0.3, 0.6, 0.9), "4");
  assert.deepEqual(await form.sent(), []);
  assert.equal(await clicks("Back", 0, 0.3, 0.6, 0.9), "1");
}, { sandbox: false });

const consequences = Array.from({ length: 20 }, (_, i) => ({ label: `Consequence ${i}`, detail: "With a detail." }));

onBothEngines("a step that is taller than the window opens at its question", {
  ...formOf({ id: "a", type: "single_select", options: [..."abcdefghijkl"] }, { id: "sure", type: "confirm", consequences }), layout: "steps",
}, async (form) => {
  await form.radio("l").check();
  await form.button("Next").click();
  const { y } = await form.element.getByText("Question sure").boundingBox();
  assert.ok(y > -1 && y < 400, `it is at ${y}`);
}, { sandbox: false, context: { viewport: { width: 320, height: 568 } } });
