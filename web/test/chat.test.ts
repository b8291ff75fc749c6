// A form's whole way through a chat: the binary, an MCP client, the mock shell of show_widget, and back.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { type TestContext, test } from "node:test";
import { promisify } from "node:util";

import { askform, binary, example, newUser } from "./support/cli.ts";
import { assets, inject, openShell, widget } from "./support/host.ts";
import { connect } from "./support/mcp.ts";

const form = example("decision");

/** A user who has run `assets use`. It must not block, since this process serves the assets. */
async function linkedUser() {
  const env = newUser();
  const { stderr } = await promisify(execFile)(binary, ["assets", "use", assets], { env });
  return { env, stored: /remembered in (.*\.json)/.exec(stderr)[1] };
}

/** Starts the server as a host does, with no flags, and gives a function that calls its tools. */
async function tools(t: TestContext, env: Record<string, string>) {
  const client = await connect(t, { env });
  return async (name: string, args: Record<string, unknown>) => {
    const result = await client.callTool({ name: `elicitation_${name}`, arguments: args });
    return result.structuredContent as Record<string, string>;
  };
}

async function showWidget(t: TestContext, code: string, policy = "claude") {
  const { page, frame } = await openShell(t, { policy });
  await inject(frame, code);
  return widget(page, frame, form);
}

async function pickRedis(shown: ReturnType<typeof widget>, engine: string) {
  await shown.until(engine);
  await shown.radio("Redis streams").check();
  await shown.submit();
  return (await shown.sent()).at(-1);
}

test("after `assets use`, a form is answered on wasm, and an altered copy is refused", async (t) => {
  const call = await tools(t, (await linkedUser()).env);
  const { html, form_id } = await call("render_widget", { form });
  assert.ok(html.includes(`${assets}/askform.js`) && !html.includes("<template>"), html);

  const shown = await showWidget(t, html);
  const answered = await call("collect_response", { form_id, reply: await pickRedis(shown, "wasm") });
  assert.deepEqual([answered.status, answered.responses], ["answered", { queue: "Redis streams" }]);
  assert.deepEqual(await shown.frame.evaluate(() => window.violations), []);

  const altered = await showWidget(t, html.replace("Lowest latency", "Highest latency"));
  const refused = await call("collect_response", { form_id, reply: await pickRedis(altered, "wasm") });
  assert.equal(refused.status, "invalid");
  assert.match(JSON.stringify(refused.errors), /"wrong_form"/);
  assert.doesNotMatch(JSON.stringify(refused), /Redis streams/);
  assert.match(refused.next, /copy `html` exactly/);
});

test("where WebAssembly is forbidden, one press leads to the inline form", async (t) => {
  const call = await tools(t, (await linkedUser()).env);
  const { html, form_id } = await call("render_widget", { form });
  const failed = await showWidget(t, html, "noWasm");
  await failed.element.getByRole("button").click();
  const { status, next } = await call("collect_response", { form_id, reply: (await failed.sent())[0] });
  assert.equal(status, "unanswered");
  assert.match(next, /`inline`: true/);

  await inject(failed.frame, (await call("render_widget", { form_id })).html);
  const answered = await call("collect_response", { form_id, reply: await pickRedis(failed, "none") });
  assert.deepEqual(answered.responses, { queue: "Redis streams" });
});

test("after an upgrade, a person who only ever starts the host is told how to link again", async (t) => {
  const { env, stored } = await linkedUser();
  writeFileSync(stored, JSON.stringify({ ...JSON.parse(readFileSync(stored, "utf8")), build: "older" }));
  const call = await tools(t, env);
  const { html, notice, next } = await call("render_widget", { form });
  assert.ok(html.includes("<template>") && !html.includes(assets));
  assert.match(notice, /another build.*`askform assets use URL`/);
  assert.match(next, /^Tell the person what `notice` says/);
  assert.equal((await call("render_widget", { form })).notice, undefined);
});

test("the skill's examples run on wasm, and it quotes what the page says", async (t) => {
  const skill = askform("skill", "--assets", assets);
  const [head, tail] = /```html\n(.*)\n/.exec(skill)[1].split("FORM");
  const [decision, ...others] = [...skill.matchAll(/```json\n(.*)\n/g)].map(([, json]) => json);
  assert.equal(others.length, 3);

  const shown = await showWidget(t, head + decision + tail);
  await shown.until("wasm");
  await shown.radio("Redis").check();
  await shown.submit();
  const postback = JSON.parse((await shown.sent())[0].split("\n")[2]);
  assert.deepEqual([postback.answers, postback.checked_by], [{ queue: "Redis" }, "validator"]);

  for (const json of others) {
    await inject(shown.frame, head + json + tail);
    await shown.until("wasm");
    await shown.element.getByText(JSON.parse(json).fields[0].text).filter({ visible: true }).first().waitFor();
    assert.equal(await shown.state(), "open");
  }

  await inject(shown.frame, head + decision.replace('"recommended":"Postgres"', '"recommended":"Kafka"') + tail);
  await shown.element.getByRole("button").click();
  const [, sentences] = /^The form "Job queue" (.*?This is not an answer\.)[^]*Kafka/.exec((await shown.sent()).at(-1));
  assert.ok(skill.includes(sentences), sentences);
});
