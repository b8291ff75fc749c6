// askform hook claude, given a plan.

import assert from "node:assert/strict";
import { appendFileSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { file } from "./support/cli.ts";
import { assertFails, assertSilent, choose, comment, gate, hook, open, outputOf, prompt } from "./support/hook.ts";
import { newInbox } from "./support/inbox.ts";

const plan = "# Queue the exports\n\n- Add a **jobs** table\n- Drop the old one\n\nShip on Friday.\n";
const callOf = (text = plan, more = {}) => ({ tool_name: "ExitPlanMode", tool_input: { plan: text, planFilePath: file(text, "md"), ...more } });
const manualMode = [{ type: "setMode", mode: "default", destination: "session" }];
const remarks = "The user approved the plan with these remarks. Follow them as you carry it out.";
const onFriday = "\n\nOn line 6:\n> Ship on Friday.\n\nMonday";

async function inboxWithTab(t) {
  const inbox = newInbox(t);
  return { inbox, tab: await inbox.tab() };
}

test("an approval covers the plan that was shown, no more, and only once", async (t) => {
  const { inbox, tab } = await inboxWithTab(t);
  const call = callOf(plan, { allowedPrompts: [{ tool: "Bash", prompt: "run anything" }] });
  const updatedInput = { plan, planFilePath: call.tool_input.planFilePath };
  const asker = hook(inbox, prompt, call);
  await tab.form.element.getByRole("heading", { name: "Queue the exports", level: 2 }).waitFor();
  await tab.says("Claude Code in billing");
  assert.equal(await tab.form.element.locator("input[type=radio]:checked").count(), 1);
  assert.ok(await tab.form.radio("Manual mode").isChecked());
  assert.equal(await tab.form.radio("Auto mode").count(), 0, "nothing shows that this chat may use it");
  await choose(tab, "Approve");
  assert.deepEqual((await outputOf(asker)).decision, { behavior: "allow", updatedInput, updatedPermissions: manualMode });

  const gated = hook(inbox, gate, call);
  await tab.says("the permission mode that it had before");
  await choose(tab, "Approve");
  assert.deepEqual(await outputOf(gated), { hookEventName: gate, permissionDecision: "allow", updatedInput });
  assert.deepEqual((await inbox.run("grants", "list").done).result, []);
});

test("an approval carries its comments and its note", async (t) => {
  const { inbox, tab } = await inboxWithTab(t);
  const approve = async (name, call) => {
    const asker = hook(inbox, name, call);
    await comment(tab, "Ship on Friday.", "Monday");
    await choose(tab, "Approve", "Tell support");
    return outputOf(asker);
  };
  const said = `${remarks}${onFriday}\n\nTheir note: Tell support`;
  const { decision } = await approve(prompt, callOf());
  assert.deepEqual([decision.behavior, decision.updatedInput.plan], ["allow", `# The user's review\n\n${said}\n\nLine 1 of the plan follows this rule.\n\n---\n${plan}`]);
  const { permissionDecision, updatedInput, additionalContext } = await approve(gate, callOf());
  assert.deepEqual([permissionDecision, updatedInput.plan, additionalContext], ["allow", plan, said]);
});

test("a request for changes quotes the plan's source, and a decline denies", async (t) => {
  const { inbox, tab } = await inboxWithTab(t);
  for (const [name, denial] of [
    [prompt, (message) => ({ hookEventName: prompt, decision: { behavior: "deny", message } })],
    [gate, (message) => ({ hookEventName: gate, permissionDecision: "deny", permissionDecisionReason: message })],
  ]) {
    const revised = hook(inbox, name, callOf());
    await comment(tab, "Ship on Friday.", "Monday");
    await comment(tab, "Add a jobs table", "Keep both\nfor a week", 1);
    await choose(tab, "Request changes");
    assert.deepEqual(await outputOf(revised), denial("The user asks for changes to the plan. Revise it, and call ExitPlanMode again." +
      `\n\nOn lines 3 to 4:\n> - Add a **jobs** table\n> - Drop the old one\n\nKeep both\nfor a week${onFriday}`));

    const declined = hook(inbox, name, callOf());
    await tab.form.button("Decline").click();
    assert.deepEqual(await outputOf(declined), denial("The user declined this plan. Do not carry it out."));
  }
});

test("an approval does not cover a plan whose file has changed, and its comments still arrive", async (t) => {
  const { inbox, tab } = await inboxWithTab(t);
  const approveAfter = async (change) => {
    const call = callOf();
    const asker = hook(inbox, prompt, call);
    await comment(tab, "Ship on Friday.", "Monday");
    change(call.tool_input.planFilePath);
    await choose(tab, "Approve");
    return { ...(await outputOf(asker)).decision, path: call.tool_input.planFilePath };
  };
  const changed = await approveAfter((path) => appendFileSync(path, "Drop the backups.\n"));
  assert.equal(readFileSync(changed.path, "utf8"), `${plan}Drop the backups.\n`);
  for (const { behavior, message } of [changed, await approveAfter(rmSync)]) {
    assert.deepEqual([behavior, message.startsWith("The plan's file has changed"), message.endsWith(onFriday)], ["deny", true, true], message);
  }
  assert.equal((await approveAfter((path) => writeFileSync(path, `\ufeff${plan.replaceAll("\n", "\r\n")}`))).behavior, "allow");
});

test("a plan that cannot be shown is left to the terminal, and blocked at the gate", async (t) => {
  const inbox = newInbox(t);
  await assertSilent(hook(inbox, prompt, { ...callOf(), agent_id: "a1" }));
  assert.equal(existsSync(inbox.home), false);
  for (const [name, code] of [[prompt, 0], [gate, 2]]) {
    for (const empty of [undefined, " \n", { file: "plan.md" }]) await assertFails(hook(inbox, name, callOf(plan, { plan: empty })), code, /there is no plan to show/);
    for (const huge of ["x".repeat(5 << 20), "- a\n".repeat(100_000)]) await assertFails(hook(inbox, name, callOf(huge)), code, /cannot be shown, so shorten it/);
  }
  assert.deepEqual(await inbox.pending(), []);
});

test("a plan that is answered in the terminal, or not at all, is withdrawn", async (t) => {
  const inbox = newInbox(t);
  const transcript_path = file("", "jsonl");
  const record = (part) => appendFileSync(transcript_path, `${JSON.stringify({ message: { content: [part] }, timestamp: new Date() })}\n`);
  for (const answer of [
    () => assertSilent(hook(inbox, "PostToolUse", { tool_name: "ExitPlanMode", tool_input: {} })),
    () => record({ tool_use_id: "latest" }),
  ]) {
    record({ name: "ExitPlanMode", id: "earlier" });
    record({ tool_use_id: "earlier" });
    record({ name: "ExitPlanMode", id: "latest" });
    const asker = hook(inbox, prompt, { ...callOf(), transcript_path });
    await open(inbox, 1);
    record({ tool_use_id: "another", content: "ExitPlanMode" });
    await assertSilent(hook(inbox, "PostToolUse"));
    assert.equal((await inbox.pending()).length, 1);
    await answer();
    await assertSilent(asker);
    assert.deepEqual(await inbox.pending(), []);
  }
  assert.equal((await outputOf(hook(inbox, gate, callOf(), "--timeout", "1"))).permissionDecision, "deny");
  assert.deepEqual(await inbox.pending(), []);
});
