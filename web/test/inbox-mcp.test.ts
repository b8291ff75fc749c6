// The inbox from MCP, with the official client.

import assert from "node:assert/strict";
import { test } from "node:test";

import { formOf } from "./support/cli.ts";
import { newInbox, post, until } from "./support/inbox.ts";
import { connect, startServer } from "./support/mcp.ts";

const form = formOf({ id: "tag", type: "text_input", text: "Which tag?" }, { id: "when", type: "decision", options: ["Now", "Monday"] });

async function agent(t, inbox, { flags = ["--wait", "200ms"], ...options } = {}) {
  const client = await connect(t, { env: inbox.env, flags, ...options });
  const call = async (tool, args, more) => {
    const result = await client.callTool({ name: `elicitation_${tool}`, arguments: args }, more);
    assert.doesNotMatch(JSON.stringify(result), /token|127\.0\.0\.1/);
    return result.structuredContent;
  };
  return { client, call };
}

for (const version of ["2025-06-18", "2025-11-25", "2026-07-28"]) {
  test(`a client that cannot elicit is pending, and gets the answer after a restart, on ${version}`, async (t) => {
    const inbox = newInbox(t);
    const first = await agent(t, inbox, { version });
    const { status, request_id } = await first.call("ask", { form, answers: { when: "monday" }, message: "One more thing" });
    assert.equal(status, "pending");
    assert.equal((await first.call("wait", { request_id })).status, "pending");
    assert.equal(inbox.opened().length, 1);
    await first.client.close();

    const tab = await inbox.tab({ url: inbox.opened()[0] });
    await tab.says("One more thing");
    assert.equal(await tab.page.locator("#stage .agent").textContent(), "test");
    assert.equal(await tab.form.radio("Now").count(), 0);
    const second = await agent(t, inbox, { version, flags: [] });
    const waiting = second.call("wait", { request_id });
    await tab.form.textbox("Which tag?").fill("v2");
    await tab.form.submit();
    assert.deepEqual((await waiting).responses, { tag: "v2", when: "Monday" });
    assert.equal((await second.call("wait", { request_id, action: "cancel" })).status, "answered");
  });
}

test("surface picks the dialog or the browser", async (t) => {
  const inbox = newInbox(t);
  const { call } = await agent(t, inbox, { person: () => ({ action: "decline" }) });
  assert.match((await call("ask", { form })).next, /surface "browser"/);
  assert.equal((await call("ask", { form, surface: "tab" })).errors[0].field, "surface");
  const { request_id } = await call("ask", { form, surface: "browser" });
  assert.equal((await call("wait", { request_id, action: "cancel" })).status, "cancelled");

  assert.equal((await (await agent(t, inbox)).call("ask", { form, surface: "native" })).action, "unsupported");
  const remote = await agent(t, inbox, { url: (await startServer(t)).url });
  assert.equal((await remote.call("ask", { form, surface: "browser" })).action, "unsupported");
  assert.deepEqual(await inbox.pending(), []);
});

test("an aborted ask withdraws its question, and an aborted wait does not", async (t) => {
  const inbox = newInbox(t);
  const { call } = await agent(t, inbox, { flags: ["--no-open"] });
  const { request_id } = (await inbox.ask(form, "--timeout", "0").done).result;
  const abort = new AbortController();
  const calls = Promise.allSettled([call("wait", { request_id }, { signal: abort.signal }), call("ask", { form }, { signal: abort.signal })]);
  await until("both are open", async () => (await inbox.pending()).length == 2);
  abort.abort();
  await calls;
  await until("one is withdrawn", async () => (await inbox.pending()).length == 1);
  assert.equal((await inbox.pending())[0].id, request_id);
});

test("a fault in the earlier answers does not trap the person", async (t) => {
  const inbox = newInbox(t);
  const { call } = await agent(t, inbox);
  const { request_id } = await call("ask", { form, answers: { when: "Now", colour: "red" } });
  assert.equal((await post(await inbox.url(), "answer", { id: request_id, reply: '{"tag":"v2"}' })).status, 200);
  const { accepted, responses } = await call("wait", { request_id });
  assert.deepEqual(accepted ?? responses, { tag: "v2", when: "Now" });
});

test("no tool reaches an approval", async (t) => {
  const inbox = newInbox(t);
  await inbox.approve("--tool", "deploy").url();
  const [{ id }] = await inbox.pending();
  const { call } = await agent(t, inbox);
  for (const args of [{ request_id: id }, { request_id: id, action: "cancel" }, { request_id: "none" }, {}]) {
    assert.equal((await call("wait", args)).errors[0].field, "request_id");
  }
  assert.equal((await inbox.pending()).length, 1);
});
