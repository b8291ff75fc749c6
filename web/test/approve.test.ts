// askform approve and its grants, with real processes.

import assert from "node:assert/strict";
import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { test } from "node:test";

import { assertAccessible } from "./support/axe.ts";
import { file } from "./support/cli.ts";
import { newInbox, post, until } from "./support/inbox.ts";

const call = ({ tool = "deploy", subject = "staging", chat = "c1" } = {}) => ["--tool", tool, "--subject", subject, "--chat", chat, "--remember", "always"];

async function choose({ form }, label) {
  await form.radio(label).first().check();
  await form.submit();
}

/** Whether a call goes through with nobody asked. */
async function isGranted(inbox, flags) {
  const { code, result } = await inbox.approve(...flags, "--timeout", "0").done;
  assert.equal(code, result.success ? 0 : 3);
  return result.success;
}

test("Allow once holds once", async (t) => {
  const inbox = newInbox(t);
  const asker = inbox.approve(...call());
  await choose(await inbox.tab(), "Allow once");
  assert.deepEqual([(await asker.done).code, (await asker.done).result], [0, { success: true, status: "answered", scope: "once" }]);
  assert.equal(await isGranted(inbox, call()), false);
});

test("a chat grant holds for that chat, tool and subject alone", async (t) => {
  const inbox = newInbox(t);
  const asker = inbox.approve(...call());
  await choose(await inbox.tab(), "Allow for this chat");
  assert.equal((await asker.done).result.scope, "chat");
  assert.equal(await isGranted(inbox, call()), true);
  for (const other of [{ chat: "c2" }, { chat: "" }, { tool: "Deploy" }, { subject: "staging " }, { subject: "" }, { subject: "%" }]) {
    assert.equal(await isGranted(inbox, call(other)), false, JSON.stringify(other));
  }
});

test("an always grant survives a restart, and a revoked one asks again", async (t) => {
  const inbox = newInbox(t);
  const asker = inbox.approve(...call());
  await choose(await inbox.tab(), "Always allow");
  assert.equal((await asker.done).code, 0);
  await inbox.killServer();
  assert.equal(await isGranted(inbox, call({ chat: "c2" })), true);
  assert.equal(await isGranted(inbox, call({ subject: "production" })), false);

  const [grant, ...others] = (await inbox.run("grants", "list").done).result;
  assert.deepEqual([grant.tool, grant.subject, grant.scope, others], ["deploy", "staging", "always", []]);
  assert.equal((await inbox.run("grants", "revoke", grant.id).done).code, 0);
  assert.equal((await inbox.run("grants", "revoke", grant.id).done).code, 2);
  assert.equal(await isGranted(inbox, call()), false);
});

test("Deny, a cancel, a signal and a time-out all exit with 3", async (t) => {
  const inbox = newInbox(t);
  const tab = await inbox.tab();
  const endings = [
    ["declined", () => choose(tab, "Deny")],
    ["cancelled", () => inbox.run("inbox", "cancel", "--all").done],
    ["unanswered", (asker) => asker.kill("SIGINT")],
    ["unanswered", (asker) => asker.kill("SIGTERM")],
    ["unanswered", () => {}, "--timeout", "300ms"],
  ];
  for (const [status, end, ...flags] of endings) {
    const asker = inbox.approve(...call(), ...flags);
    await asker.url();
    await end(asker);
    assert.deepEqual([(await asker.done).code, (await asker.done).result], [3, { success: false, status }]);
  }
  assert.deepEqual([await inbox.pending(), (await inbox.run("grants", "list").done).result], [[], []]);
});

test("an approval whose asker was killed is withdrawn, and one whose server was killed is not", async (t) => {
  const inbox = newInbox(t);
  const [kept, killed] = [inbox.approve("--tool", "kept"), inbox.approve("--tool", "killed")];
  await Promise.all([kept.url(), killed.url()]);
  await inbox.killServer();
  await killed.kill();
  await until("one is withdrawn", async () => (await inbox.pending()).length == 1);
  await choose(await inbox.tab(), "Allow once");
  assert.equal((await kept.done).code, 0);
});

test("an asker that is stopped while the server restarts still gets its answer", async (t) => {
  const inbox = newInbox(t);
  const asker = inbox.approve("--tool", "deploy");
  const url = await asker.url();
  asker.child.kill("SIGSTOP");
  await inbox.killServer();
  const dead = inbox.approve("--tool", "dead");
  await dead.url();
  await dead.kill();
  await until("the dead one is withdrawn", async () => (await inbox.run("inbox", "history").done).result[0]?.cause == "abandoned");
  const [{ id, awaited }] = await inbox.pending();
  assert.deepEqual([awaited, (await post(url, "answer", { id, reply: '{"choice":"once"}' })).status], [true, 200]);
  assert.equal((await asker.kill("SIGCONT")).code, 0);
});

test("a time-out does not wait for a server that hangs to be replaced", async (t) => {
  const inbox = newInbox(t);
  const url = await inbox.url();
  const [server] = inbox.servers();
  process.kill(server, "SIGSTOP");
  const { code, result } = await inbox.approve(...call(), "--timeout", "1s").done.finally(() => process.kill(server, "SIGCONT"));
  assert.deepEqual([code, result], [3, { success: false, status: "unanswered" }]);
  assert.deepEqual([await inbox.url(), inbox.servers()], [url, [server]]);
});

test("200 askers at once are all stored, and none is cancelled, though the server dies", async (t) => {
  const inbox = newInbox(t);
  const form = file({ title: "Allow it?", fields: [{ id: "choice", type: "single_select", text: "May this run?", options: ["once", "deny"] }] });
  const askers = Array.from({ length: 200 }, (_, i) =>
    i % 4 ? inbox.approve("--tool", "Bash", "--subject", `step ${i}`, "--cwd", "/src/billing") : inbox.run("ask", form, "--no-open", "--message", `step ${i}`));
  await Promise.all(askers.map((asker) => asker.url()));
  await inbox.killServer();
  const url = await inbox.url();
  const open = await inbox.pending();
  assert.deepEqual(open.map(({ subject }) => subject).sort(), askers.map((_, i) => `step ${i}`).sort());
  assert.ok(open.every(({ awaited, approval, project }) => awaited && (!approval || project == "billing")));
  for (const { id } of open) assert.equal((await post(url, "answer", { id, reply: '{"choice":"once"}' })).status, 200);
  for (const asker of askers) assert.equal((await asker.done).code, 0);
});

test("an answer for an asker that has just died makes no grant", async (t) => {
  const inbox = newInbox(t);
  const asker = inbox.approve(...call());
  const tab = await inbox.tab({ url: await asker.url() });
  await tab.form.radio("Always allow").check();
  await tab.page.route(/answer/, (route) => asker.kill().then(() => route.continue()));
  await tab.form.submit();
  await tab.says(/Not sent: this form is already cancelled/);
  assert.equal(await isGranted(inbox, call()), false);
});

test("it shows exactly what will run, and offers no more than --remember", async (t) => {
  const inbox = newInbox(t);
  const asker = inbox.approve("--tool", "Bash", "--chat", "c1", "--detail", "echo `date` <b>\n\trm\u00a0-rf \u202egol\u200b\r");
  const url = await asker.url();
  const tab = await inbox.tab({ url });
  await tab.form.until("wasm");
  assert.deepEqual(await tab.page.locator(".call pre").allTextContents(), ["Bash", process.cwd(), "c1", "echo `date` <b>\n\trm‹U+00A0›-rf ‹U+202E›gol‹U+200B›‹U+000D›"]);
  assert.deepEqual(await tab.form.element.locator("label:visible").allInnerTexts(), ["( ) Allow once", "( ) Deny"]);
  await tab.form.keys("y", "1", "Enter", "Enter");
  assert.equal(await tab.form.element.locator(":checked").count(), 0);
  const [{ id }] = await inbox.pending();
  assert.equal((await post(url, "answer", { id, reply: '{"choice":"always"}' })).status, 422);
});

test("a question that copies an approval makes no grant, and does not look like one", async (t) => {
  const inbox = newInbox(t);
  const asker = inbox.ask({ title: "Allow deploy?", fields: [{ id: "choice", type: "single_select", text: "May this run?", options: [{ label: "Always allow", value: "always" }, "Deny"] }] });
  const tab = await inbox.tab();
  await choose(tab, "Always allow");
  assert.equal((await asker.done).code, 0);
  assert.equal(await tab.page.locator(".call, .tag").count(), 0);
  assert.deepEqual((await inbox.run("grants", "list").done).result, []);
});

test("a grant holds in its own folder alone", async (t) => {
  const inbox = newInbox(t);
  const asker = inbox.approve(...call(), "--cwd", "a/../here/");
  const tab = await inbox.tab();
  await tab.says(resolve("here"));
  await tab.says("in every chat. Only in this folder.");
  await choose(tab, "Always allow");
  assert.equal((await asker.done).code, 0);
  assert.equal(await isGranted(inbox, [...call(), "--cwd", resolve("here")]), true);
  for (const other of [[], ["--cwd", "there"], ["--cwd", "here/below"]]) assert.equal(await isGranted(inbox, [...call(), ...other]), false, `${other}`);
  assert.equal((await inbox.run("grants", "list").done).result[0].folder, resolve("here"));
});

test("a grant stays in the working folder, unless the call and the page say any folder", async (t) => {
  const inbox = newInbox(t);
  const tab = await inbox.tab();
  const here = inbox.approve(...call());
  await tab.says(process.cwd());
  await choose(tab, "Always allow");
  await here.done;
  assert.equal(await isGranted(inbox, [...call(), "--cwd", "."]), true);
  assert.equal(await isGranted(inbox, [...call(), "--any-folder"]), false);

  const anywhere = inbox.approve(...call(), "--any-folder");
  await tab.page.locator("#stage .call", { hasText: "Any folder" }).waitFor();
  await tab.says("in every chat. In any folder.");
  await choose(tab, "Always allow");
  await anywhere.done;
  assert.equal(await isGranted(inbox, [...call(), "--any-folder"]), true);
  assert.equal(await isGranted(inbox, [...call(), "--cwd", "elsewhere"]), false);
  await tab.go("Grants");
  await tab.says("No folder: only calls with --any-folder");
});

test("the page shows where a linked folder leads", async (t) => {
  const inbox = newInbox(t);
  const [ovens, link] = ["bakery/ovens", "link"].map((name) => join(dirname(inbox.home), name));
  mkdirSync(ovens, { recursive: true });
  symlinkSync(ovens, link);
  inbox.approve("--tool", "oven", "--cwd", `${link}/..`);
  const { page, form } = await inbox.tab();
  await form.radio("Deny").waitFor();
  assert.deepEqual(await page.locator(".call pre").allTextContents(), ["oven", dirname(ovens)]);
});

test("a grant's uses show beside it and in the history, as they happen", async (t) => {
  const inbox = newInbox(t);
  const asker = inbox.approve(...call());
  const tab = await inbox.tab();
  await choose(tab, "Always allow");
  await asker.done;
  await tab.go("Grants");
  await tab.says("No use recorded");
  await isGranted(inbox, [...call(), "--detail", "version 1"]);
  await tab.page.getByText("Uses: 1, the last on").click();
  await assertAccessible(tab.page.locator("main"));
  await tab.page.getByRole("button", { name: "Show its uses" }).click();
  await tab.says("Showing all 1.");
  await isGranted(inbox, [...call(), "--detail", "version 2"]);
  await tab.says("Showing all 2.");

  const [{ id, uses }] = (await inbox.run("grants", "list").done).result;
  assert.equal(uses, 2);
  await tab.page.getByText("Allowed by a grant").first().click();
  await tab.says(`Nobody was asked. The grant ${id} allowed this call.`);
  await tab.says("version 2");
  assert.equal(await tab.page.locator("#records ask-form").count(), 0);
  await assertAccessible(tab.page.locator("main"));
});

test("a detail too long for an argument comes from a file or standard input", async (t) => {
  const inbox = newInbox(t);
  const tab = await inbox.tab();
  const detail = "a line of the plan\n".repeat(11_000);
  for (const [path, input] of [[file(detail, "txt"), ""], ["-", detail]]) {
    const asker = inbox.approve("--tool", "deploy", "--detail-file", path);
    asker.child.stdin.end(input);
    await tab.form.radio("Allow once").waitFor();
    assert.equal(await tab.page.locator("#stage .call pre").last().textContent(), detail);
    await choose(tab, "Allow once");
    assert.equal((await asker.done).code, 0);
    await tab.form.element.waitFor({ state: "detached" });
  }
});

test("a bad folder or detail asks nobody", async (t) => {
  const inbox = newInbox(t);
  const faults = [
    [/--cwd is empty/, "--cwd", ""],
    [/any-folder cwd/, "--cwd", "here", "--any-folder"],
    [/--detail-file: open missing/, "--detail-file", "missing"],
    [/detail detail-file/, "--detail", "x", "--detail-file", file("x")],
    [/4 MiB/, "--detail-file", file("x".repeat(5 << 20))],
  ];
  for (const [cause, ...flags] of faults) {
    const { code, stderr } = await inbox.approve(...call(), ...flags).done;
    assert.equal(code, 2);
    assert.match(stderr, cause);
  }
  assert.deepEqual(await inbox.pending(), []);
});
