// What a form costs the person and the model, in the real hosts.

import assert from "node:assert/strict";
import { test } from "node:test";

import { example, formOf } from "../support/cli.ts";
import { choose as chooseOnPage } from "../support/hook.ts";
import { assertReadable } from "./answers.ts";
import { choose } from "./person.ts";
import { started } from "./session.ts";

const decision = example("decision");

/** Has the model ask what is handed back, and gives what askform's hook has told it of the answer. */
async function checkAfter({ host, terminal, call }, form, person, change = (batch) => batch) {
  async function checks() {
    const told = JSON.stringify((await host.model.turn()).body.messages).replaceAll('\\"', '"');
    return [...told.matchAll(/askform has checked this answer: .*?"responses":(\{.*?\})/g)];
  }
  const { batches } = await call("ask", { form });
  const earlier = (await checks()).length;
  const result = host.model.call("AskUserQuestion", change(batches[0]));
  await terminal.shows("to select");
  await person();
  await result;
  return (await checks()).slice(earlier).map(([, responses]) => JSON.parse(responses));
}

test("with --hooks, askform checks AskUserQuestion's answer, and opens no browser for a prompt", async (t) => {
  const chat = await started(t, "claude", { flags: ["--hooks"] });
  const { host, terminal, call } = chat;
  const picks = (label) => () => choose(terminal, label);

  assert.deepEqual(await checkAfter(chat, decision, picks("Amazon SQS")), [{ queue: "Amazon SQS" }]);
  assert.deepEqual(await checkAfter(chat, example("confirm"), picks("Delete them")), [{ purge: "Delete them" }]);

  await t.test("a stray Enter, a dismissal and other words than were handed back give no answer", async () => {
    assert.deepEqual(await checkAfter(chat, example("confirm"), () => terminal.press("Enter")), []);
    const dismisses = () => terminal.press("Escape").then(() => terminal.send("Go on."));
    assert.deepEqual(await checkAfter(chat, decision, dismisses), []);
    const reworded = (batch) => JSON.parse(JSON.stringify(batch).replace("Fully managed", "Free"));
    assert.deepEqual(await checkAfter(chat, decision, picks("Amazon SQS"), reworded), []);
  });

  await t.test("an answer that the model has filled in is not the person's", async () => {
    const filledIn = (batch) => ({ ...batch, answers: { [batch.questions[0].question]: "Amazon SQS" } });
    assert.deepEqual(await checkAfter(chat, decision, picks("Redis"), filledIn), [{ queue: "Redis streams" }]);

    const two = { ...decision, fields: [...decision.fields, { id: "now", type: "boolean", text: "Start now?" }] };
    const withSecond = (batch) => ({ ...batch, answers: { [batch.questions[1].question]: "Yes" } });
    async function skipsSecond() {
      await choose(terminal, "Redis");
      await terminal.press("Tab");
      await terminal.shows("Submit answers");
      await terminal.press("Enter");
    }
    assert.deepEqual(await checkAfter(chat, two, skipsSecond, withSecond), []);

    const noted = (batch) => ({ ...batch, annotations: { [batch.questions[0].question]: { notes: "Made up" } } });
    await checkAfter(chat, decision, picks("Redis"), noted);
    const told = JSON.stringify((await host.model.turn()).body.messages);
    assert.doesNotMatch(told, /checked this answer: [^\n]{0,300}Made up/);
  });

  await t.test("a permission prompt stays in the terminal", async () => {
    const command = host.model.call("Bash", { command: "touch a" });
    await terminal.shows("Do you want to proceed?");
    await terminal.press("Enter");
    await command;
    assert.deepEqual([host.inbox.opened(), (await host.inbox.run("inbox", "history").done).result], [[], []]);
  });

  await t.test("with a tab open, a decision is one call", async () => {
    const tab = await host.inbox.tab();
    await tab.says("Nothing is waiting");
    const result = call("ask", { form: decision });
    await chooseOnPage(tab, "Amazon SQS");
    assert.deepEqual((await result).responses, { queue: "Amazon SQS" });
  });
});

test("with no hook, Claude Code keeps a decision and a lone number in the terminal", async (t) => {
  const chat = await started(t, "claude");
  const { host, terminal, call } = chat;
  assert.deepEqual(await checkAfter(chat, decision, () => choose(terminal, "Amazon SQS")), []);
  assert.match((await host.model.turn()).results.at(-1).text, /have been answered: .*="Amazon SQS"/s);

  const text = "For how many days should the old exports be kept in the bucket?";
  const form = formOf({ id: "days", type: "number", text, help_text: "The law asks for a week.", maximum: 365 });
  const result = call("ask", { form });
  assertReadable(form, await terminal.shows("Accept"));
  await terminal.send("14");
  await terminal.press("Enter");
  assert.deepEqual([(await result).responses, host.inbox.opened()], [{ days: 14 }, []]);
});

const packages = Array.from({ length: 40 }, (_, i) => `package-${i + 1}`);

for (const name of ["claude", "codex"]) {
  test(`with no browser, ${name} asks a long list in the chat, where the reply is short`, async (t) => {
    const { host, terminal, call } = await started(t, name, { browser: false, size: { columns: 80, rows: 70 } });
    const { text, form_id } = await call("ask", { form: formOf({ id: "a", type: "multi_select", options: packages }) });
    await host.model.say(`${text}\n\nThe end.`);
    assert.match(await terminal.shows("The end."), /☐\s1\.\spackage-1\n[^]*☐\s40\.\spackage-40\n/);
    const reply = "3, 17";
    await terminal.send(reply);
    const { responses } = await call("collect_response", { form_id, reply });
    assert.deepEqual(responses, { a: ["package-3", "package-17"] });
  });
}
