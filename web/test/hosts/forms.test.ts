// Every example, in each real host: all of it could be read, and the model got the answer.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";

import { example, exampleNames, formOf } from "../support/cli.ts";
import { inInbox } from "../support/fill.ts";
import { until } from "../support/inbox.ts";
import { prompt } from "../support/prompt.ts";
import { answers, assertReadable } from "./answers.ts";
import { choose, inCodexDialog, inOpencodesTool, inQuestionTool, typedReply } from "./person.ts";
import { started } from "./session.ts";

/** The examples that each host asks in its own dialog or question tool, where no browser opens. */
const onePick = ["decision", "deliberation", "pushback", "report"];
const inTheTerminal = {
  claude: [...onePick, "assumptions", "confirm", "progress", "ranking", "triage"],
  codex: [...onePick, "assumptions", "blocker", "booking", "confirm", "everything", "intake", "ranking", "right-to-left", "rows", "triage"],
  opencode: onePick,
};

for (const [name, own] of Object.entries(inTheTerminal)) {
  test(`the examples in ${name}`, async (t) => {
    const { host, terminal, call } = await started(t, name, { browser: false });
    for (const formName of own) {
      await t.test(formName, async () => {
        const form = example(formName);
        let result = call("ask", { form });
        let responses = answers[formName];
        let seen;
        if (name == "codex") {
          seen = await inCodexDialog(terminal, form, responses);
          if (responses.context) responses = { ...responses, context: responses.context.replace("\n", " ") };
        } else {
          const { batches, form_id } = await result;
          const inTool = name == "claude" ? inQuestionTool : inOpencodesTool;
          const answered = await inTool(host, terminal, form, responses, batches);
          seen = answered.seen;
          result = call("collect_response", { form_id, reply: answered.reply, from: "askuser" });
        }
        assertReadable(form, seen);
        const { status, responses: got } = await result;
        assert.deepEqual([status, got], ["answered", responses]);
      });
    }

    const tab = await host.inbox.tab();
    await tab.says("Nothing is waiting");
    for (const formName of exampleNames.filter((one) => !own.includes(one))) {
      await t.test(`${formName}, in the inbox`, async () => {
        const form = example(formName);
        const result = call("ask", { form });
        const { seen, responses } = await inInbox(tab, form);
        assertReadable(form, seen);
        const { status, responses: got } = await result;
        assert.deepEqual([status, got], ["answered", responses]);
      });
    }
  });
}

test("the examples as text in opencode, where no browser opens", async (t) => {
  const { host, terminal, call } = await started(t, "opencode", { browser: false, size: { columns: 100, rows: 300 } });
  for (const name of exampleNames.filter((one) => !onePick.includes(one))) {
    await t.test(name, async () => {
      const form = example(name);
      const { text, form_id } = await call("ask", { form });
      await host.model.say(`${text}\n\nEnd of ${name}.`);
      assertReadable(form, await terminal.shows(`End of ${name}.`));
      await terminal.paste(typedReply(name, form));
      await terminal.press("Enter");
      const { content } = (await host.model.turn()).body.messages.at(-1);
      const { status, responses } = await call("collect_response", { form_id, reply: content[0].text });
      assert.deepEqual([status, responses], ["answered", answers[name]]);
    });
  }
  assert.deepEqual(await host.inbox.pending(), []);
});

test("opencode's question is answered from the terminal inbox, with no browser", async (t) => {
  const { host, call } = await started(t, "opencode", { browser: false });
  const pane = await prompt(t, { inbox: host.inbox });
  await pane.run("askform inbox --in terminal");
  await pane.shows("Nothing is waiting.");
  await until("it serves the page", () => host.inbox.servers().length);
  await setTimeout(1000);
  const form = example("decision");
  const result = call("ask", { form });
  assertReadable(form, await pane.shows("Enter picks"));
  await pane.press("2", "Enter");
  const { status, responses } = await result;
  assert.deepEqual([status, responses], ["answered", { queue: "Redis streams" }]);
});

test("Claude Code's dialog shows a form at its limits whole, and a follow-up after it", async (t) => {
  const { terminal, call } = await started(t, "claude");
  const filled = (length, end) => `${"wide ".repeat(20).slice(0, length - end.length)}${end}`;
  const [title, text, help, label] = [filled(73, "T1"), filled(47, "Q1"), filled(44, "H1"), filled(41, "L1")];
  const form = {
    ...formOf({ id: "a", type: "single_select", text, help_text: help, options: [label, "No"] }, { id: "b", type: "text_input", show_if: { field: "a", in: [label] } }),
    title,
  };
  const result = call("ask", { form });
  let seen = await terminal.shows("Accept");
  await terminal.press("Right");
  seen += terminal.screen();
  assert.deepEqual([title, text, help, label, "Question b"].map((shown) => seen.includes(shown)), [true, true, true, true, false], seen);
  await terminal.press("Space", "Enter", "Enter");
  await terminal.shows("Question b");
  await terminal.send("v2");
  await terminal.press("Enter");
  assert.deepEqual((await result).responses, { a: label, b: "v2" });
});

test("one stray Enter approves nothing in Codex, and Other is asked only when it is picked", async (t) => {
  const { terminal, call } = await started(t, "codex");
  const stray = call("ask", { form: example("confirm") });
  await terminal.shows("Delete them");
  await terminal.press("Enter");
  assert.equal((await stray).status, "unanswered");

  const own = call("ask", { form: example("deliberation") });
  await terminal.shows("Field 1/1");
  await choose(terminal, "Other");
  await terminal.shows("Your own words");
  await terminal.send("SOAP");
  assert.deepEqual((await own).responses, { style: { other: "SOAP" } });
});

test("one stray Enter approves nothing in AskUserQuestion, which takes previews", async (t) => {
  const { host, terminal, call } = await started(t, "claude");
  const ask = async (form, shown) => {
    const { batches, form_id } = await call("ask", { form });
    const result = host.model.call("AskUserQuestion", batches[0]);
    await terminal.shows(shown);
    await terminal.press("Enter");
    return call("collect_response", { form_id, reply: (await result).text });
  };
  assert.equal((await ask(example("confirm"), "Delete them")).status, "unanswered");
  const previewed = formOf({ id: "a", type: "single_select", options: [{ label: "Guard", preview: "if a:\n    b()" }, "Skip"] });
  assert.deepEqual((await ask(previewed, /^(\W*)if a:\n\1 {4}b\(\)/m)).responses, { a: "Guard" });
});

test("AskUserQuestion shows whole the most content that it is given, and has little room for more", async (t) => {
  const { host, terminal, call } = await started(t, "claude", { browser: false });
  // Checkboxes leave the least room.
  const questionFor = async (rows, columns) => {
    const content = Array.from({ length: rows }, (_, i) => `${" ".repeat(i)}row ${i}`).join("\n");
    const options = ["a", "b", "c"].map((label) => ({ label, description: label.repeat(columns) }));
    return (await call("ask", { form: formOf({ id: "a", type: "multi_select", content, options }) })).batches?.[0].questions[0];
  };
  const screenFor = async (question) => {
    const result = host.model.call("AskUserQuestion", { questions: [question] });
    const screen = await terminal.shows("to toggle");
    await terminal.press("Escape");
    await terminal.send("Go on.");
    await result;
    return screen;
  };
  let [rows, columns] = [1, 60];
  while (await questionFor(rows + 1, columns)) rows++;
  while (await questionFor(rows, columns + 1)) columns++;
  const most = await questionFor(rows, columns);
  const screen = await screenFor(most);
  assert.deepEqual([...most.question.split("\n"), ...most.options.map(({ description }) => description)].filter((line) => !screen.includes(line)), [], screen);
  assert.doesNotMatch(screen, /more line/);
  assert.match(await screenFor({ ...most, question: `${most.question}\none\ntwo` }), /more line/);
  assert.match(await screenFor({ ...most, options: most.options.map(({ label, description }) => ({ label, description: `${description}w` })) }), /more line/);
});

// Longer than a minute, after which hosts give up by default.
test("a wait in the inbox costs the model no turn", { concurrency: true }, (t) =>
  Promise.all(Object.keys(inTheTerminal).map((name) =>
    t.test(name, async (t) => {
      const { host, call } = await started(t, name);
      const form = example("steps");
      const result = call("ask", { form });
      await until("a browser opens", () => host.inbox.opened().length);
      const tab = await host.inbox.tab();
      await setTimeout(70_000);
      const { responses } = await inInbox(tab, form);
      assert.deepEqual((await result).responses, responses);
    }))));
