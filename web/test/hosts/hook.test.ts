// askform hook claude, in Claude Code itself.

import assert from "node:assert/strict";
import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { choose, decline, longNote, questions } from "../support/hook.ts";
import { until } from "../support/inbox.ts";
import { chat, gateOn } from "./chat.ts";
import { write } from "./hosts.ts";

test("the page answers first", async (t) => {
  const { model, tab, project, made, asksInBoth } = await chat(t);
  const allowed = model.call("Bash", { command: "touch a", description: "Make a file" });
  await asksInBoth("Do you want to proceed?");
  await tab.says("Claude Code in billing");
  await tab.says(project);
  await choose(tab, "Always allow");
  assert.deepEqual([(await allowed).isError, made("a")], [false, true]);
  assert.equal((await model.call("Bash", { command: "touch a", description: "Granted" })).isError, false);

  const denied = model.call("Bash", { command: "touch b" });
  await asksInBoth("Do you want to proceed?");
  await choose(tab, "Deny", "Call it c");
  assert.match((await denied).text, /The user denied this call\. Their note: Call it c/);
  assert.equal(made("b"), false);

  const answered = model.call("AskUserQuestion", { questions });
  await asksInBoth("Which database?");
  await choose(tab, "SQLite", "Keep it small");
  assert.match((await answered).text, /"Which database\?"="SQLite".*Keep it small/);

  const declined = model.call("AskUserQuestion", { questions });
  await decline(tab, longNote);
  assert.equal((await declined).isError, true);
  assert.equal((await declined).text, `The user declined to answer. Their note: ${longNote}`);
});

test("the terminal answers first, and the request is withdrawn", async (t) => {
  const { model, term, tab, project, asksInBoth, withdrawn } = await chat(t);
  const running = model.call("Bash", { command: "touch a; until [ -e done ]; do sleep 0.1; done" });
  await asksInBoth("Do you want to proceed?");
  await term.press("Enter");
  assert.equal(await withdrawn(), "allowed");
  await tab.says("Allowed in the terminal");
  write(join(project, "done"), "");
  assert.equal((await running).isError, false);

  const answered = model.call("AskUserQuestion", { questions });
  await asksInBoth("Which database?");
  await term.press("Enter");
  assert.match((await answered).text, /="Postgres"/);
  assert.equal(await withdrawn(), "answered");

  const written = model.call("Write", { file_path: "relative", content: "text\n" });
  await asksInBoth("Do you want to");
  await term.press("Up", "Tab");
  await term.send("not there");
  assert.match((await written).text, /not there/);
  await withdrawn();

  const commented = model.call("Bash", { command: "touch b" });
  await asksInBoth("Do you want to proceed?");
  await term.press("Up", "Tab");
  await term.send("not that");
  assert.match((await commented).text, /not that/);
  assert.equal(await withdrawn(), "denied");

  for (const [tool, input, shown, ...keys] of [
    ["Bash", { command: "touch c" }, "Do you want to proceed?", "Up", "Enter"],
    ["Write", { file_path: join(project, "d"), content: "d\n" }, "Do you want to", "Escape"],
    ["AskUserQuestion", { questions }, "to select", "Escape"],
  ]) {
    const refused = model.call(tool, input);
    await asksInBoth(shown);
    await term.press(...keys);
    assert.match(await withdrawn(), /^(denied|unknown)$/); // The host may end the hook before it records the refusal.
    await term.send("go on");
    assert.equal((await refused).isError, true);
  }
});

test("a grant does not follow the shell to another folder", async (t) => {
  const { model, tab, project, made } = await chat(t);
  write(join(project, "below/kept"), "");
  const first = model.call("Bash", { command: "touch a" });
  await choose(tab, "Always allow");
  await first;
  await model.call("Bash", { command: "cd below" });
  const second = model.call("Bash", { command: "touch a" });
  await tab.says(join(project, "below"));
  await choose(tab, "Deny");
  assert.deepEqual([(await second).isError, made("below/a")], [true, false]);
});

/** Has a sub-agent in the background ask for leave. The main agent is then to move. */
async function subAgentAsks({ model, tab }) {
  await model.call("Agent", { description: "Make a file", prompt: "Make a file", subagent_type: "general-purpose" });
  // The two agents come to the model in either order, and only the main one has a result.
  const mainIsFirst = (await model.turn()).results.length > 0;
  const main = mainIsFirst && (await model.hold());
  model.call("Bash", { command: "touch a" });
  await tab.form.element.waitFor();
  if (main) model.resume(main);
}

test("a sub-agent's request outlasts the main agent's turn, and moves to the terminal when withdrawn", async (t) => {
  const c = await chat(t);
  await subAgentAsks(c);
  await c.model.say("Handed over");
  await c.term.shows("Waiting for 1 background agent");
  assert.equal((await c.inbox.pending()).length, 1);
  await c.inbox.run("inbox", "cancel", "--all").done;
  await c.term.shows("Do you want to proceed?");
});

test("a scheduled prompt leaves a sub-agent's request open, and the person's message withdraws it", async (t) => {
  const c = await chat(t);
  await c.model.call("ToolSearch", { query: "select:CronCreate" });
  await subAgentAsks(c);
  await c.model.call("CronCreate", { cron: "* * * * *", prompt: "check the oven", recurring: false, durable: true });
  await c.model.say("Handed over");
  assert.match(JSON.stringify((await c.model.turn()).body.messages.slice(-2)), /check the oven/);
  assert.equal((await c.inbox.pending()).length, 1);
  await c.model.say("The oven is hot");
  await c.term.shows("The oven is hot");
  await c.term.send("never mind");
  await c.withdrawn();
});

test("the note on an allowed call reaches the model once, with the call's result", async (t) => {
  for (const hooks of [undefined, gateOn("Bash|Edit|Write")]) {
    const { model, tab, project } = await chat(t, hooks);
    const file_path = join(project, "b");
    for (const [tool, input, note] of [
      ["Bash", { command: "touch a" }, "Use tabs"],
      ["Bash", { command: "touch none/a" }, "This may fail"],
      ["Write", { file_path: "b", content: "“b”  \n" }, "Keep it short"],
      ["Edit", { file_path, old_string: '"b"', new_string: '"c" ' }, "Then stop"],
    ]) {
      const called = model.call(tool, input);
      await choose(tab, "Allow once", note);
      await called;
      const told = JSON.stringify((await model.turn()).body.messages);
      assert.equal(told.split(`The user allowed this call of ${tool}. Their note: ${note}`).length, 2, note);
    }
  }
});

test("a new message skips what its chat has left open", async (t) => {
  const { model, term, tab, inbox, asksInBoth } = await chat(t);
  const result = model.call("Bash", { command: "touch a" });
  await asksInBoth("Do you want to proceed?");
  const id = await tab.page.locator("#stage .call pre").nth(3).textContent();
  await choose(tab, "Allow once");
  await result;
  await model.say("All done");
  await term.shows("All done");

  const own = inbox.approve("--tool", "own", "--chat", id);
  inbox.approve("--tool", "other", "--chat", "another");
  await until("both are open", async () => (await inbox.pending()).length == 2);
  await term.send("never mind");
  assert.equal((await own.done).result.status, "cancelled");
  assert.deepEqual((await inbox.pending()).map(({ title }) => title), ["Allow other?"]);
});

test("the gate runs only what the page allows", async (t) => {
  const { model, tab, inbox, made } = await chat(t, gateOn("*"));
  const allowed = model.call("Bash", { command: "touch a" });
  await choose(tab, "Allow once");
  assert.deepEqual([(await allowed).isError, made("a")], [false, true]);

  const denied = model.call("Bash", { command: "touch b" });
  await choose(tab, "Deny", "Call it c");
  assert.match((await denied).text, /Their note: Call it c/);

  const answered = model.call("AskUserQuestion", { questions });
  await choose(tab, "SQLite");
  assert.match((await answered).text, /="SQLite"/);

  const cancelled = model.call("Bash", { command: "touch b" });
  await tab.form.element.waitFor();
  await inbox.run("inbox", "cancel", "--all").done;
  assert.match((await cancelled).text, /was not allowed/);

  write(join(inbox.home, "broken"), "not a database at all, but notes");
  renameSync(join(inbox.home, "broken"), join(inbox.home, "inbox.db"));
  for (const suffix of ["-wal", "-shm"]) rmSync(join(inbox.home, `inbox.db${suffix}`), { force: true });
  assert.match((await model.call("Bash", { command: "touch b" })).text, /is damaged/);
  assert.equal(made("b"), false);
});
