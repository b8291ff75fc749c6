// The official TypeScript clients against the real binary.

import assert from "node:assert/strict";
import { once } from "node:events";
import { request } from "node:http";
import { test } from "node:test";

import { Client as FirstClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";

import { askform, binary, example, file, formOf, user } from "./support/cli.ts";
import { apps, connect, startServer } from "./support/mcp.ts";

const form = formOf({ id: "tag", type: "text_input", pattern: "^v" }, { id: "when", type: "decision", options: ["Now", "Monday"] });
const accept = (content) => ({ action: "accept", content });
const responses = { tag: "v2", when: "Now" };

async function call(client, tool, args = {}, options = {}) {
  const result = await client.callTool({ name: `elicitation_${tool}`, arguments: { form, ...args } }, options);
  assert.deepEqual(JSON.parse(result.content[0].text), result.structuredContent);
  assert.ok(result.structuredContent.next);
  return result.structuredContent;
}

for (const version of ["2025-06-18", "2025-11-25", "2026-07-28"]) {
  for (const transport of ["stdio", "HTTP"]) {
    test(`the form tools, on ${version} over ${transport}`, async (t) => {
      const { url } = transport == "HTTP" ? await startServer(t) : {};
      let script = [];
      const shown = [];
      const person = (params, signal) => {
        shown.push(Object.keys(params.requestedSchema.properties));
        const step = script.shift();
        return typeof step == "function" ? step(signal) : step;
      };
      const client = await connect(t, { version, url, person });
      assert.equal(client.getNegotiatedProtocolVersion(), version);
      assert.equal((await client.listTools()).tools.length, url ? 5 : 6);

      assert.match((await call(client, "render_widget")).html, /<ask-form/);
      const { batches } = await call(client, "render_form", { form: example("everything") });
      assert.deepEqual(batches, JSON.parse(askform("render", file(example("everything")), "--to", "askuser")).batches);
      const { accepted, reask } = await call(client, "collect_response", { answers: { tag: "two", when: "now" } });
      assert.match(reask.text, /You wrote “two”/);
      assert.deepEqual((await call(client, "collect_response", { answers: accepted, reply: "1: v2" })).responses, responses);

      const ask = (...steps) => {
        script = steps;
        return call(client, "ask");
      };
      if (url && version != "2026-07-28") {
        assert.equal((await ask()).action, "unsupported");
        return;
      }
      assert.deepEqual((await ask(accept({ q01_tag: "v2", q02_when: "Now" }))).responses, responses);
      assert.equal((await ask({ action: "decline" })).status, "declined");
      assert.equal((await ask({ action: "cancel" })).status, "cancelled");
      assert.equal((await ask({ action: "accept" })).status, "unanswered");
      assert.deepEqual((await ask(accept({ q01_tag: "two", q02_when: "Now" }), accept({ q01_tag: "v2" }))).responses, responses);
      assert.deepEqual(shown.slice(-2), [["q01_tag", "q02_when"], ["q01_tag"]]);

      const waiting = new AbortController();
      let withdrawn;
      script = [
        (signal) => {
          withdrawn = once(signal, "abort");
          waiting.abort();
          return withdrawn.then(() => ({ action: "cancel" }));
        },
      ];
      await assert.rejects(call(client, "ask", {}, { signal: waiting.signal }));
      await withdrawn;
      assert.equal((await ask({ action: "decline" })).status, "declined");
    });
  }
}

test("the 1.x client is asked too", async (t) => {
  const client = new FirstClient({ name: "test", version: "1" }, { capabilities: { elicitation: {} } });
  client.setRequestHandler(ElicitRequestSchema, () => accept({ q01_tag: "v2", q02_when: "Now" }));
  t.after(() => client.close());
  await client.connect(new StdioClientTransport({ command: binary, args: ["mcp"], env: user }));
  assert.deepEqual((await client.callTool({ name: "elicitation_ask", arguments: { form } })).structuredContent.responses, responses);
});

test("requests may go to any of several servers", async (t) => {
  const urls = [(await startServer(t)).url, (await startServer(t)).url];
  let turn = 0;
  const balanced = (_, init) => fetch(new URL("mcp", urls[turn++ % 2]), init);
  const script = [accept({ q01_tag: "two", q02_when: "Now" }), accept({ q01_tag: "v2" })];
  const modern = await connect(t, { version: "2026-07-28", url: urls[0], fetch: balanced, person: () => script.shift() });
  assert.deepEqual((await call(modern, "ask")).responses, responses);

  const older = await connect(t, { url: urls[0], fetch: balanced, capabilities: apps });
  for (let i = 0; i < 2; i++) assert.equal((await call(older, "render_widget")).html, undefined);
});

test("a request under way outlives the signal to stop", async (t) => {
  const { server, url } = await startServer(t);
  const exited = once(server, "exit");
  const slow = request(new URL("v1/validate", url), { method: "POST", headers: { Expect: "100-continue" } });
  await once(slow, "continue");
  server.kill("SIGTERM");
  while (await fetch(new URL("healthz", url)).then(({ ok }) => ok, () => false));
  slow.end(JSON.stringify({ form }));
  const [response] = await once(slow, "response");
  assert.equal(response.resume().statusCode, 200);
  assert.equal((await exited)[0], 0);
});
