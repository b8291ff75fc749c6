// Fragments in a mock of the show_widget shell.

import assert from "node:assert/strict";
import { test } from "node:test";

import { example, formOf } from "./support/cli.ts";
import { fragment, inject, onBothEngines, openShell, show, widget } from "./support/host.ts";

const walks = {
  intake: {
    async answer(form) {
      await form.radio("Parquet").check();
      await form.checkbox("Europe").check();
      await form.checkbox("Asia Pacific").check();
      await form.group("Redact").getByRole("radio", { name: "Yes", exact: true }).check();
      await form.element.getByLabel("When is the first run?").fill("2027-03-01");
      await form.submit();
    },
    responses: {
      service: "billing-api",
      format: "Parquet",
      regions: ["Europe", "Asia Pacific"],
      schedule: "Nightly",
      redact: "Yes",
      keep_days: 30,
      first_run: "2027-03-01",
    },
  },
  decision: {
    async answer(form) {
      await form.element.getByText("Lowest latency").click();
      await form.submit();
    },
    responses: { queue: "Redis streams" },
  },
  pushback: {
    answer: (form) => form.button("Keep my approach").click(),
    responses: { approach: "Rename it in one migration" },
  },
  progress: {
    async answer(form) {
      await form.radio("Currency rounding").check();
      await form.submit();
    },
    responses: { next: "Currency rounding rules" },
  },
};

for (const [name, { answer, responses }] of Object.entries(walks)) {
  for (const engine of ["wasm", "none"]) {
    for (const order of ["older", "newer"]) {
      test(`${name} is answered on ${engine}, with the ${order} script order`, async (t) => {
        const form = await show(t, example(name), engine, { order });
        await answer(form);
        assert.deepEqual(await form.responses(), responses);
        assert.equal(await form.state(), "answered");

        const { sent, events, violations } = await form.frame.evaluate(() => {
          const { sent, events, violations } = window;
          return { sent, events, violations };
        });
        assert.ok(sent[0].activated, "it is sent within the click");
        assert.deepEqual(events, [{ text: sent[0].text, reply: JSON.parse(sent[0].text.split("\n")[2]) }]);
        assert.deepEqual(violations, []);
      });
    }
  }
}

for (const [engine, added] of [["wasm", ["askform"]], ["none", []]]) {
  test(`the shell's nodes and globals are untouched (${engine})`, async (t) => {
    const { page, frame } = await openShell(t);
    const survey = () =>
      frame.evaluate(() => ({
        globals: Object.getOwnPropertyNames(window),
        own: [window.app, String(window.onclick), window.onresize, window.onpopstate, location.href, document.title],
        nodes: [document.head.innerHTML, ...[...document.body.children].map((node) => (node.id == "vis-container" ? "" : node.outerHTML))],
      }));
    const before = await survey();
    await inject(frame, fragment(example("decision"), engine));
    const form = widget(page, frame, example("decision"));
    await form.until(engine);
    await walks.decision.answer(form);
    const after = await survey();
    assert.deepEqual(after.globals.filter((name) => !before.globals.includes(name)), added);
    assert.deepEqual([after.own, after.nodes], [before.own, before.nodes]);
  });
}

onBothEngines("a number out of range is stopped beside its field", example("intake"), async (form) => {
  const days = form.textbox("How many days");
  await days.fill("900");
  await walks.intake.answer(form);
  assert.deepEqual(await form.sent(), []);
  assert.deepEqual(await form.problems(), ["Enter 365 or less."]);
  assert.equal(await days.getAttribute("aria-invalid"), "true");
  assert.ok(await form.hasFocus(days));

  await days.fill("90");
  assert.deepEqual(await form.problems(), []);
  await form.submit();
  assert.deepEqual(await form.responses(), { ...walks.intake.responses, keep_days: 90 });
});

test("wasm posts only what the validator accepts, in its canonical form", async (t) => {
  const form = await show(t, formOf(
    { id: "mail", type: "text_input", format: "email" },
    { id: "size", type: "number" },
    { id: "tags", type: "multi_select", options: ["a", "b", "c"], max_items: 1 },
  ), "wasm");
  await form.textbox("mail").fill("nobody");
  await form.textbox("size").fill("1,250");
  await form.checkbox("a").check();
  await form.checkbox("b").check();
  await form.submit();
  assert.deepEqual(await form.problems(), [
    "Enter an email address, such as name@example.com.",
    "This could mean 1250 or 1.25. Enter the one you mean.",
    "Choose at most 1.",
  ]);

  await form.textbox("mail").fill("ops@example.com ");
  await form.textbox("size").fill("9 007 199 254 740 993");
  await form.checkbox("a").uncheck();
  await form.submit();
  const answers = '"answers":{"mail":"ops@example.com","size":9007199254740993,"tags":["b"]}';
  assert.ok((await form.sent())[0].includes(answers));
  assert.ok((await form.frame.evaluate(() => JSON.stringify(window.events[0].reply))).includes(answers));
});

test("both engines write the same postback, but for what only the module can say", async (t) => {
  const texts = [];
  for (const engine of ["none", "wasm"]) {
    const form = await show(t, example("decision"), engine);
    await form.element.getByText("Add a note").click();
    await form.textbox("Note").fill("Try ```this``` first");
    await walks.decision.answer(form);
    assert.equal((await form.result()).note, "Try ```this``` first");
    texts.push(...(await form.sent()));
  }
  assert.equal(texts[0], texts[1].replace(/,"digest":"\w{12}"/, "").replace(',"checked_by":"validator"', ""));
  assert.equal(texts[0].split("`").length - 1, 6, "only the fence has backticks");
});

onBothEngines("without sendPrompt the reply goes to window.openai", example("decision"), async (form) => {
  await form.frame.evaluate(() => {
    delete window.sendPrompt;
    window.openai = { sendFollowUpMessage({ prompt }) { window.sent.push({ text: prompt }); } };
  });
  await walks.decision.answer(form);
  assert.deepEqual(await form.responses(), walks.decision.responses);
});

test("a fragment whose script never runs says what to do", async (t) => {
  const { frame } = await openShell(t);
  for (const [engine, advice] of [["none", "answer in the chat"], ["wasm", 'reply "askform inline"']]) {
    await inject(frame, fragment(example("decision"), engine).replace(/<script[^]*/, ""));
    assert.equal(await frame.locator("#vis-container").innerText(), `If no form shows, ${advice}.`);
  }
});
