// askform inbox in a pseudo-terminal, beside real askers and a real tab.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";

import { example, formOf } from "./support/cli.ts";
import { post, until } from "./support/inbox.ts";
import { prompt } from "./support/prompt.ts";

const words = formOf({ id: "words", type: "text_input", text: "Your words" });

async function pane(t, options) {
  const terminal = await prompt(t, options);
  const done = await terminal.run("askform inbox --in terminal");
  await terminal.shows("Nothing is waiting.");
  await until("it serves the page", () => terminal.inbox.servers().length);
  return { terminal, done, inbox: terminal.inbox };
}

test("it takes questions and approvals in turn or out of it, rings, and spares the browser", async (t) => {
  const { terminal, done, inbox } = await pane(t);
  terminal.tmux("set-hook", "-g", "alert-bell", "set -g @rang yes");
  await setTimeout(1000);
  const first = inbox.run("approve", "--tool", "Bash", "--subject", "npm test", "--agent", "builder");
  await terminal.shows(/\[1 waiting\]\n• Allow Bash\? npm test · builder[^]*May this run/);
  assert.equal(terminal.tmux("show", "-gv", "@rang").trim(), "yes");
  const second = inbox.ask(words);
  await terminal.shows("[2 waiting]");
  await terminal.escape();
  await terminal.press("Down", "Enter");
  await terminal.shows("Your words");
  await terminal.send("these");
  assert.deepEqual((await second.done).result.responses, { words: "these" });
  await terminal.shows("May this run?");
  await terminal.press("1", "Enter");
  assert.equal((await first.done).code, 0);
  assert.match(await terminal.shows("Nothing is waiting."), /\[✓ Answered\][^]*these[^]*\[✓ Allowed once\]/);
  assert.deepEqual(inbox.opened(), []);

  inbox.ask(words, "--id", "left");
  await terminal.shows("[1 waiting]");
  await terminal.press("C-c");
  assert.equal((await done()).code, 0);
  assert.deepEqual((await inbox.pending()).map(({ id }) => id), ["left"]);
});

for (const env of [{}, { ACCESSIBLE: "1" }]) {
  test(`it says when a call is for any folder, and tells of a grant's use, with ${JSON.stringify(env)}`, async (t) => {
    const { terminal, inbox } = await pane(t, { env, rows: 40 });
    const call = ["--tool", "oven", "--subject", "light", "--remember", "always", "--any-folder"];
    const approve = () => inbox.run("approve", ...call).done;
    const asked = approve();
    await terminal.shows(/Folder: Any folder[^]*May this run/);
    const [{ id }] = await inbox.pending();
    await post(await inbox.url(), "answer", { id, reply: '{"choice":"always"}' });
    await asked;
    await approve();
    await terminal.shows(/Allow oven\? \[✓ Allowed by a grant\]\nlight/);
  });
}

test("keys meant for one request do not answer the next", async (t) => {
  const { terminal, inbox } = await pane(t);
  const cancelled = inbox.ask(words, "--id", "a");
  await terminal.shows("Your words");
  const next = inbox.ask(example("decision"));
  await terminal.shows("[2 waiting]");
  await terminal.type("I would say");
  await terminal.shows("I would say");
  await inbox.run("inbox", "cancel", "a").done;
  await cancelled.done;
  await terminal.shows(/\[Cancelled\]\nNot sent:\n.*\n +I would say/);
  terminal.tmux("send-keys", "1", "Enter", "Enter", "Enter");
  await terminal.shows("Redis streams");
  await setTimeout(600);
  await terminal.press("Enter");
  assert.doesNotMatch(await terminal.shows("nothing is sent by accident"), /\(\*\)/);
  await terminal.press("2", "Enter");
  assert.deepEqual((await next.done).result.responses, { queue: "Redis streams" });
});

test("a draft goes from the terminal to the page and back, and the page shows its record", async (t) => {
  const { terminal, inbox } = await pane(t, { rows: 60 });
  const asker = inbox.ask(formOf(
    { id: "words", type: "text_input", text: "Your words" },
    { id: "day", type: "date" },
    { id: "order", type: "ranking", options: ["x", "y", "z"] },
    { id: "rows", type: "assumption_review", assumptions: [{ label: "one" }, { label: "two" }] },
    { id: "r", type: "review", content: "First.\n\nSecond." },
  ), "--id", "k");
  const url = await asker.url();
  await terminal.shows("Your words");
  await terminal.type("begun here");
  await terminal.press("Tab", "15 March 2027", "Tab", "3", "Tab", "2", "reworded", "Tab", "Tab", "Down", "a comment", "Enter");
  await until("the draft is saved", async () => (await (await post(url, "view", { id: "k" })).json()).draft.includes("a comment"));

  const tab = await inbox.tab({ url });
  assert.equal(await tab.form.textbox("Your words").inputValue(), "begun here");
  assert.equal(await tab.form.element.locator("[type=date]").inputValue(), "2027-03-15");
  await tab.page.waitForTimeout(600);
  await tab.form.textbox("Your words").fill("begun here, and there");
  await tab.form.group("two").getByRole("radio", { name: "Reject" }).check();
  await terminal.shows(/begun here, and there[^]*\(\*\) 3. Reject/);
  await terminal.press("Tab", "1", "Enter");
  assert.deepEqual((await asker.done).result.responses, {
    words: "begun here, and there", day: "2027-03-15", order: ["y", "z", "x"], rows: { one: { edit: "reworded" }, two: "reject" },
    r: { verdict: "approve", comments: [{ line: 3, text: "a comment", quote: "Second." }] },
  });
  assert.match(await tab.unfold("k"), /Answered[^]*begun here, and there[^]*Monday, 15 March 2027[^]*reworded[^]*a comment/);
});

test("the first answer stands, and the terminal keeps what it had typed", async (t) => {
  const terminal = await prompt(t);
  const done = await terminal.ask(words, "--id k");
  await terminal.type("too late");
  await terminal.shows("too late");
  assert.ok((await post(await terminal.inbox.url(), "answer", { id: "k", tab: "t", reply: '{"words":"first"}' })).ok);
  assert.deepEqual((await done()).responses, { words: "first" });
  assert.match(terminal.screen(), /Answered\]\nThis was done in another place.\n.*\n +first\nNot sent:\n.*\n +too late/);
});

test("line by line, it announces arrivals and asks which is next", async (t) => {
  const { terminal, inbox } = await pane(t, { env: { TERM: "dumb" }, rows: 100 });
  const first = inbox.ask(words);
  await terminal.shows("Your words");
  inbox.ask(example("decision"));
  await terminal.shows("Choose a job queue");
  const approval = inbox.approve("--tool", "Bash", "--subject", "ls");
  await terminal.shows("Allow Bash? ls");
  for (const [text, then] of [["these", "Type `submit`"], ["submit", "2. Allow Bash?"], ["2", "May this run?"], ["1", /Allow once\n.*Type `submit`/], ["submit", "Allowed once"]]) {
    await terminal.send(text);
    await terminal.shows(then);
  }
  assert.deepEqual([(await first.done).result.responses, (await approval.done).code], [{ words: "these" }, 0]);
});
