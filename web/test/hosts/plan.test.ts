// A plan's review in the inbox, in Claude Code itself.

import assert from "node:assert/strict";
import { test } from "node:test";

import { choose, comment, decline, longNote } from "../support/hook.ts";
import { chat, gateOn } from "./chat.ts";
import { write } from "./hosts.ts";

const draft = "# Queue the exports\n\n- Add a **jobs** table\n- Drop the old one\n\nShip on Friday.\n";

/** A chat in plan mode, which it entered from the mode that accepts edits, or else from auto mode. */
async function planning(t, hooks = "--hooks", { fromAuto = false } = {}) {
  const c = await chat(t, hooks, Array(fromAuto ? 3 : 2).fill("BTab"));
  if (fromAuto) {
    await c.model.call("ToolSearch", { query: "select:EnterPlanMode" });
    await c.model.call("EnterPlanMode", {});
  }
  await c.term.shows("plan mode on");
  const [path] = /\/[^\s"`]*\/plans\/[\w-]+\.md/.exec(JSON.stringify((await c.model.turn()).body));
  await c.model.call("ToolSearch", { query: "select:ExitPlanMode" });
  return {
    ...c, path,
    propose(plan) {
      write(path, plan);
      return c.model.call("ExitPlanMode", {});
    },
  };
}

/** The changed line is marked, the comment on it is back, and what is the same is out of the way. */
async function showsRevision({ form }) {
  await form.element.locator(".af-revised", { hasText: "a week later" }).waitFor();
  await form.element.getByRole("heading", { name: "Queue the exports", level: 2 }).waitFor();
  assert.equal(await form.element.locator(".af-revised").count(), 1);
  assert.match(await form.element.locator(".af-earlier").innerText(), /changed[^]*Keep both for a week/i);
  assert.equal(await form.element.getByText("Ship on Friday.").isVisible(), false);
  await form.page.waitForTimeout(600); // A form that has just opened ignores clicks.
  await form.button("The whole").click();
}

test("a plan goes through a comment, a revision and an approval", async (t) => {
  const { model, term, tab, inbox, made, propose, asksInBoth } = await planning(t);
  const first = propose(draft);
  await asksInBoth("Would you like to proceed?");
  await comment(tab, "Add a jobs table", "Keep both for a week", 1);
  await choose(tab, "Request changes");
  assert.equal((await first).isError, true);
  assert.match((await first).text, /On lines 3 to 4:\n> - Add a \*\*jobs\*\* table\n> - Drop the old one\n\nKeep both for a week/);
  await term.shows("plan mode on");

  const declined = propose(draft);
  await decline(tab, longNote);
  assert.equal((await declined).text, `The user declined this plan. Do not carry it out. Their note: ${longNote}`);

  const second = propose(draft.replace("Drop the old one", "Drop the old one a week later"));
  await showsRevision(tab);
  await comment(tab, "Ship on Friday.", "Monday is safer");
  await choose(tab, "Approve");
  assert.equal((await second).isError, false);
  assert.match((await second).text, /approved[^]*On line 6:\n> Ship on Friday\.\n\nMonday is safer[^]*a week later/);
  assert.doesNotMatch((await second).text, /Keep both/);

  // The agent goes on, and asks before an edit as the page said it would.
  const written = model.call("Write", { file_path: "jobs.sql", content: "CREATE TABLE jobs ();\n" });
  await term.shows("Do you want to create");
  assert.deepEqual(await inbox.pending(), []); // These hooks are for plans alone.
  await term.press("Enter");
  assert.deepEqual([(await written).isError, made("jobs.sql")], [false, true]);
});

test("an approval sets the chosen mode, and the next plan starts afresh", async (t) => {
  const { model, term, tab, made, propose } = await planning(t, undefined, { fromAuto: true });
  const approveIn = async (mode) => {
    const approved = propose(draft);
    await tab.form.element.waitFor();
    await tab.form.page.waitForTimeout(600); // A form that has just opened ignores clicks.
    assert.equal(await tab.form.element.locator(".af-round").count(), 0);
    await tab.form.radio(mode).check();
    await choose(tab, "Approve");
    assert.equal((await approved).isError, false);
  };
  await approveIn("Accept edits");
  await term.shows("accept edits on");
  const unasked = await model.call("Write", { file_path: "jobs.sql", content: "CREATE TABLE jobs ();\n" });
  assert.deepEqual([unasked.isError, made("jobs.sql")], [false, true]);
  await model.call("EnterPlanMode", {});
  await approveIn("Auto mode");
  await term.shows("auto mode on");
});

test("an approval's comments reach the model with a plan that is too long to reach it whole", async (t) => {
  const { tab, propose } = await planning(t);
  const approved = propose(draft + `\n${"word ".repeat(200)}\n`.repeat(150));
  await comment(tab, "Ship on Friday.", "Monday is safer");
  await choose(tab, "Approve");
  assert.match((await approved).text, /Output too large[^]*Monday is safer/);
});

test("a plan that is answered in the terminal is withdrawn, and one that has changed is not approved", async (t) => {
  const { term, tab, path, propose, asksInBoth, withdrawn } = await planning(t);
  const refused = propose(draft);
  await asksInBoth("Would you like to proceed?");
  await term.press("Up");
  await term.send("redo it");
  assert.match((await refused).text, /redo it/);
  assert.equal(await withdrawn(), "denied");

  const escaped = propose(draft);
  await asksInBoth("Would you like to proceed?");
  await term.press("Escape");
  await withdrawn();
  await term.send("go on");
  assert.equal((await escaped).isError, true);

  const changed = propose(draft);
  await asksInBoth("Would you like to proceed?");
  write(path, `${draft}Drop the backups.\n`);
  await choose(tab, "Approve");
  assert.match((await changed).text, /The plan's file has changed/);
  await term.shows("plan mode on");

  const approved = propose(draft);
  await asksInBoth("Would you like to proceed?");
  await term.press("Down", "Enter");
  assert.equal((await approved).isError, false);
  assert.equal(await withdrawn(), "allowed");
});

test("a plan passes the gate only with an approval, whose comments reach the model", async (t) => {
  const { model, term, tab, propose } = await planning(t, gateOn("ExitPlanMode"));
  const declined = propose(draft);
  await decline(tab, longNote);
  assert.ok((await declined).text.endsWith(`declined this plan. Do not carry it out. Their note: ${longNote}`));
  await term.shows("plan mode on");

  const approved = propose(draft);
  await comment(tab, "Ship on Friday.", "Monday is safer");
  await choose(tab, "Approve");
  assert.equal((await approved).isError, false);
  assert.match(JSON.stringify((await model.turn()).body.messages), /> Ship on Friday\.\\n\\nMonday is safer/);
  await term.shows("accept edits on");
});
