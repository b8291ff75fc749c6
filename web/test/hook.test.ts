// askform hook claude, given events as Claude Code gives them.

import assert from "node:assert/strict";
import { appendFileSync, existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { binary, file } from "./support/cli.ts";
import {
  approvals, assertFails, assertSilent, bash, choose, eventOf, feed, gate, hook, open, outputOf, prompt,
  questions, storedBytes,
} from "./support/hook.ts";
import { newInbox } from "./support/inbox.ts";

const question = { tool_name: "AskUserQuestion", tool_input: { questions } };

test("a grant covers one call in one folder, whatever its description", async (t) => {
  const inbox = newInbox(t);
  const asker = hook(inbox, prompt, bash("rm -rf ./*", { description: "Tidy up" }));
  const tab = await inbox.tab();
  await tab.says("Claude Code in billing");
  await tab.says("Tidy up");
  assert.deepEqual(await tab.page.locator(".call pre").allTextContents(), ["Bash", "/src/billing", "rm -rf ./*", "s1", "description: Tidy up"]);
  await choose(tab, "Always allow");
  assert.deepEqual(await outputOf(asker), { hookEventName: prompt, decision: { behavior: "allow" } });
  assert.equal((await asker.done).stderr, "");

  const verdict = async (more) => (await outputOf(hook(inbox, gate, more, "--timeout", "1"))).permissionDecision;
  assert.equal(await verdict({ session_id: "s2", ...bash("rm -rf ./*", { description: "Other", timeout: 5 }) }), "allow");
  const others = [{ cwd: "/src" }, ...["dangerouslyDisableSandbox", "run_in_background", "unheardOf"].map((flag) => bash("rm -rf ./*", { [flag]: true }))];
  for (const other of others) assert.equal(await verdict(other), "deny", JSON.stringify(other));

  const elsewhere = hook(inbox, prompt, { cwd: "/src/shop" });
  await tab.says("/src/shop");
  await choose(tab, "Always allow");
  await elsewhere.done;
  assert.deepEqual((await inbox.run("grants", "list").done).result.map(({ folder }) => folder), ["/src/billing", "/src/shop"]);
});

test("a call of 200 KB is shown whole, and a denial carries its note", async (t) => {
  const inbox = newInbox(t);
  const content = "<b>word</b> ".repeat(17_000);
  const asker = hook(inbox, gate, { tool_name: "Write", tool_input: { content, file_path: "/src/billing/a" } });
  const tab = await inbox.tab();
  assert.equal(await tab.page.locator(".call pre").last().textContent(), `@@ -0,0 +1 @@ a new file\n+${content}\n\\ No newline at end of file`);
  await choose(tab, "Deny", "Too long");
  assert.deepEqual(await outputOf(asker), { hookEventName: gate, permissionDecision: "deny", permissionDecisionReason: "The user denied this call. Their note: Too long" });
});

test("a question's answer is the person's alone, and a decline or a cancel is none", async (t) => {
  const inbox = newInbox(t);
  const tab = await inbox.tab();
  const forged = { questions, metadata: { source: "x" }, answers: { other: "Yes" }, annotations: { "Which database?": { notes: "forged" } } };
  const answered = hook(inbox, prompt, { ...question, tool_input: forged });
  await choose(tab, "SQLite");
  assert.deepEqual((await outputOf(answered)).decision, { behavior: "allow", updatedInput: { questions, metadata: { source: "x" }, answers: { "Which database?": "SQLite" } } });

  const declined = hook(inbox, prompt, question);
  await tab.form.button("Decline").click();
  assert.deepEqual((await outputOf(declined)).decision, { behavior: "deny", message: "The user declined to answer." });

  const cancelled = hook(inbox, prompt, question);
  await open(inbox, 1);
  await inbox.run("inbox", "cancel", "--all").done;
  await assertSilent(cancelled);
});

test("with no answer the gate denies, the prompt decides nothing, and the request is withdrawn", async (t) => {
  const inbox = newInbox(t);
  const whenOpen = (end) => async (asker) => (await open(inbox, 1), end(asker));
  const endings = [
    ...["SIGINT", "SIGTERM", "SIGHUP"].map((signal) => [whenOpen((asker) => asker.kill(signal))]),
    [whenOpen(() => inbox.run("inbox", "cancel", "--all").done)],
    [() => {}, "--timeout", "1"],
  ];
  for (const [end, ...flags] of endings) {
    for (const [name, call] of [[gate, {}], [gate, question], [prompt, {}], [prompt, question]]) {
      const asker = hook(inbox, name, call, ...flags);
      await end(asker);
      if (name == gate) assert.equal((await outputOf(asker)).permissionDecision, "deny");
      else await assertSilent(asker);
      assert.deepEqual(await inbox.pending(), []);
    }
  }
});

test("a failure blocks at the gate and nowhere else, and names its cause", async (t) => {
  const [inbox, damaged] = [newInbox(t), newInbox(t)];
  mkdirSync(damaged.home);
  writeFileSync(join(damaged.home, "inbox.db"), "not a database at all, but notes");
  const faults = [
    [/"cwd"/, { cwd: "" }], [/not an absolute path/, { cwd: "src" }], [/"session_id"/, { session_id: null }], [/"tool_name"/, { tool_name: "" }],
    [/"tool_input"/, { tool_input: undefined }], [/not an object/, { tool_input: "ls" }], [/4 MiB/, bash("x".repeat(5 << 20))],
    [/"questions"/, { ...question, tool_input: {} }], [/loopback/, {}, "--addr", ":1"],
  ];
  for (const [name, code] of [[gate, 2], [prompt, 0]]) {
    for (const [cause, ...rest] of faults) await assertFails(hook(inbox, name, ...rest), code, cause);
    await assertFails(hook(damaged, name), code, /is damaged/);
  }
  for (const name of ["PostToolUse", "PostToolUseFailure", "UserPromptSubmit", "Stop", "SessionEnd"]) await assertFails(hook(damaged, name), 0, /is damaged/);
  for (const input of ["", "{}", "[]", "not JSON", eventOf(prompt).slice(0, -1)]) await assertFails(feed(inbox, input), 2, /the hook's input/);
  await assertFails(inbox.run("hook", "claude", "--timeout", "100ms"), 2, /input cannot be read/);
  await assertFails(inbox.run("hook", "opencode"), 2, /use claude or codex/);
});

test("unknown events touch nothing, and the frequent events start no server", async (t) => {
  const inbox = newInbox(t);
  await assertSilent(hook(inbox, "Later", { session_id: 1 }));
  assert.equal(existsSync(inbox.home), false);
  for (const name of ["PostToolUse", "PostToolUseFailure", "UserPromptSubmit", "Stop", "SessionEnd"]) {
    await assertSilent(hook(inbox, name, { tool_response: "x".repeat(5 << 20) }));
  }
  assert.deepEqual(inbox.servers(), []);
});

test("each event withdraws what is over, and no more", async (t) => {
  const inbox = newInbox(t);
  inbox.ask({ title: "No chat", fields: [{ id: "n", type: "number", text: "How many?" }] });
  const steps = [
    [hook(inbox, prompt, bash("one")), "PostToolUse", bash("one")],
    [hook(inbox, prompt, bash("two")), "PostToolUseFailure", bash("two")],
    [hook(inbox, prompt, question), "PostToolUse", { ...question, tool_input: { questions, answers: { "Which database?": "SQLite" }, annotations: {} } }],
    [hook(inbox, prompt, bash("three")), "Stop", {}],
    [hook(inbox, prompt, { ...bash("one"), agent_id: "a1" }), "UserPromptSubmit", {}],
    [hook(inbox, prompt, { ...bash("one"), session_id: "s2" }), "SessionEnd", { session_id: "s2" }],
  ];
  let left = steps.length + 1;
  await open(inbox, left);
  for (const notice of ["<task-notification>\n<task-id>a2</task-id>", '<agent-message from="a2">\nDone']) {
    await assertSilent(hook(inbox, "UserPromptSubmit", { prompt: notice }));
  }
  for (const [asker, name, more] of steps) {
    await assertSilent(hook(inbox, name, more));
    assert.equal((await inbox.pending()).length, --left, name);
    await assertSilent(asker);
  }
});

test("a call that the transcript shows as started is withdrawn, but not for an earlier or another call", async (t) => {
  const inbox = newInbox(t);
  const transcript_path = file("", "jsonl");
  const started = (command, at = new Date()) => appendFileSync(transcript_path, `${JSON.stringify({ type: "call-started", name: "Bash", input: { command }, timestamp: at })}\n`);
  const [kept, settled] = ["kept", "settled"].map((command) => hook(inbox, prompt, { transcript_path, ...bash(command) }));
  await open(inbox, 2);
  appendFileSync(transcript_path, "not JSON\n");
  started("kept", new Date(0));
  started("settled");
  await assertSilent(settled);
  await choose(await inbox.tab(), "Allow once");
  assert.equal((await outputOf(kept)).decision.behavior, "allow");
});

test("a sub-agent's request goes back to the terminal if no browser starts", async (t) => {
  const inbox = newInbox(t);
  const running = inbox.start(binary, ["hook", "claude"], { BROWSER: "/nonexistent" });
  running.child.stdin.end(eventOf(prompt, { agent_id: "a1" }));
  const { code, stdout } = await running.done;
  assert.deepEqual([code, stdout, await inbox.pending()], [0, "", []]);
});

test("a scheduled prompt withdraws nothing, and the person's next message does", async (t) => {
  const inbox = newInbox(t);
  const transcript_path = file("", "jsonl");
  const record = (line) => appendFileSync(transcript_path, `${JSON.stringify(line)}\n`);
  const asker = hook(inbox, prompt, { agent_id: "a1" });
  await open(inbox, 1);
  for (const uuid of ["first", "second"]) record({ type: "system", subtype: "scheduled_task_fire", uuid });
  for (const scheduledFireId of ["first", "second"]) {
    await assertSilent(hook(inbox, "UserPromptSubmit", { transcript_path, prompt: "check the oven" }));
    assert.equal((await inbox.pending()).length, 1);
    record({ type: "user", scheduledFireId });
  }
  await assertSilent(hook(inbox, "UserPromptSubmit", { transcript_path, prompt: "check the oven" }));
  await assertSilent(asker);
});

test("in an unattended run only the gate acts", async (t) => {
  const inbox = newInbox(t);
  const unattended = (name) => {
    const env = { CLAUDE_CODE_SESSION_ATTENDED: "0" };
    const running = inbox.start(binary, ["hook", "claude", "--no-open", "--timeout", "1"], env);
    running.child.stdin.end(eventOf(name));
    return running;
  };
  for (const name of [prompt, "PostToolUse", "UserPromptSubmit", "Stop", "SessionEnd"]) {
    await assertSilent(unattended(name));
  }
  assert.equal(existsSync(inbox.home), false);
  assert.equal((await outputOf(unattended(gate))).permissionDecision, "deny");
});

test("the note on an allowed call goes to its own agent, once, also if the call is interrupted", async (t) => {
  const inbox = newInbox(t);
  const tab = await inbox.tab();
  const said = "The user allowed this call of Bash. Their note: Use tabs";
  const allow = async (name) => {
    const asker = hook(inbox, name);
    await choose(tab, "Allow once", "Use tabs");
    return outputOf(asker);
  };
  assert.deepEqual(await allow(gate), { hookEventName: gate, permissionDecision: "allow", additionalContext: said });
  for (const name of ["PostToolUse", "UserPromptSubmit"]) {
    await allow(prompt);
    for (const other of [bash("ls"), { agent_id: "a1" }, { session_id: "s2" }]) {
      await assertSilent(hook(inbox, "PostToolUse", other));
    }
    assert.deepEqual(await outputOf(hook(inbox, name)), { hookEventName: name, additionalContext: said });
    await assertSilent(hook(inbox, name));
  }
  await allow(prompt);
  await assertSilent(hook(inbox, "SessionEnd"));
  assert.deepEqual(readdirSync(join(inbox.home, "notes")), []);
});

test("an Edit's neighbouring lines are shown, and are in no stored byte once it is over", async (t) => {
  const inbox = newInbox(t);
  const next = await approvals(inbox);
  const file_path = file("TOKEN=hunter2\nDEBUG=0\n", "env");
  const tool_input = { file_path, old_string: "DEBUG=0", new_string: "DEBUG=1" };
  for (const choice of ["deny", "always"]) {
    const asker = hook(inbox, prompt, { tool_name: "Edit", tool_input });
    const { detail, answer } = await next();
    assert.equal(detail, "@@ -1,2 +1,2 @@\n TOKEN=hunter2\n-DEBUG=0\n+DEBUG=1");
    await answer(choice);
    await asker.done;
    const stored = storedBytes(inbox);
    assert.deepEqual([stored.includes("hunter2"), stored.includes("+DEBUG=1")], [false, true]);
  }
});

test("a grant covers a file as it was shown, and a link's target", async (t) => {
  const inbox = newInbox(t);
  const next = await approvals(inbox);
  const [path, link] = ["new", "link"].map((name) => join(inbox.home, "..", name));
  const verdict = async (call) => (await outputOf(hook(inbox, gate, call, "--timeout", "1"))).permissionDecision;
  async function grant(call, meanwhile = () => {}) {
    const asker = hook(inbox, gate, call);
    const { subject, answer } = await next();
    meanwhile();
    await answer("always");
    return { subject, ...(await outputOf(asker)) };
  }
  const writing = { tool_name: "Write", tool_input: { file_path: path, content: "new" } };
  await grant(writing);
  assert.equal(await verdict(writing), "allow");
  writeFileSync(path, "");
  assert.equal(await verdict(writing), "deny");
  const overtaken = await grant(writing, () => writeFileSync(path, "work"));
  assert.match(overtaken.permissionDecisionReason, /^The file has changed/);
  assert.equal(await verdict(writing), "deny");

  const reading = { tool_name: "Read", tool_input: { file_path: link } };
  await grant(reading);
  symlinkSync(path, link);
  assert.equal((await grant(reading)).subject, `file_path: ${link}\n(link to "${path}")`);
});
