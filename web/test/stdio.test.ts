// askform mcp goes on after any line, and ends on a signal.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";

import { binary, formOf, scratch } from "./support/cli.ts";

const request = (id, method, params = {}) => JSON.stringify({ method, params, jsonrpc: "2.0", id });
const ask = request("ask", "tools/call", { name: "elicitation_ask", arguments: { form: formOf({ id: "q", type: "boolean", text: "\u009b2J" }) } });

async function start(t, protocolVersion) {
  const server = spawn(binary, ["mcp", "--no-open"], { env: { ...process.env, ASKFORM_NOTIFY: "off", ASKFORM_HOME: mkdtempSync(join(scratch, "home")) } });
  t.after(() => server.kill("SIGKILL"));
  const lines = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
  const next = async () => {
    const { value } = await lines.next();
    assert.doesNotMatch(value, /\p{Cc}/u);
    return JSON.parse(value);
  };
  const send = (line) => (server.stdin.write(`${line}\n`), next());
  await send(request(0, "initialize", { protocolVersion, capabilities: { elicitation: {} }, clientInfo: { name: "test", version: "1" } }));
  server.stdin.write('{"jsonrpc":"2.0","method":"notifications/initialized"}\n');
  return { server, send, next };
}

test("a bad line gets an error, under its id if it has one", async (t) => {
  const { send } = await start(t, "2025-11-25");
  const huge = "x".repeat(20e6);
  for (const [line, id, code] of [
    ["{}", null, -32600],
    ["[]", null, -32600],
    ["null", null, -32600],
    ["7", null, -32600],
    ["[info] started", null, -32700],
    ['{"jsonrpc":"2.0","id":3,"method":"ping"', 3, -32700],
    ['{"jsonrpc":"1.0","id":"a","method":"ping"}', "a", -32600],
    ['{"jsonrpc":"2.0","id":{},"method":"ping"}', null, -32600],
    [`[${request(4, "ping")}]`, null, -32600],
    [request(5, "ping", { id: 9, huge }), 5, -32600],
    [`{"jsonrpc":"2.0","id":6,"method":"ping","params":{"huge":"${huge}","id":9}}`, 6, -32600],
    [`${request(7, "ping")} `, 7],
    [`${request(8, "ping")}\r`, 8],
    [`\n \r\n\ufeff${request(9, "ping")}`, 9],
    [request(10, "\u009b"), 10, -32601],
  ]) {
    const response = await send(line);
    assert.deepEqual([response.id, response.error?.code], [id, code], line.slice(0, 60));
  }
});

test("a protocol with batches keeps them", async (t) => {
  const { send } = await start(t, "2025-03-26");
  for (const bad of ["[]", "[1]", `[${request(1, "ping")},${request(1, "ping")}]`]) assert.equal((await send(bad)).error.code, -32600);
  assert.deepEqual((await send(`[${request(2, "ping")},${request(3, "ping")}]`)).map(({ id }) => id), [2, 3]);
});

test("a dialog's unreadable result ends its call with no answer", async (t) => {
  const { send, next } = await start(t, "2025-11-25");
  const { id } = await send(ask);
  const both = [await send(`{"jsonrpc":"2.0","id":${id},"result":{"action":`), await next()];
  assert.equal(both.find(({ id }) => id === null).error.code, -32700);
  assert.equal(both.find(({ id }) => id == "ask").result.structuredContent.status, "unanswered");
});

test("SIGTERM ends it while a dialog is open", async (t) => {
  const { server, send } = await start(t, "2025-11-25");
  assert.equal((await send(ask)).method, "elicitation/create");
  server.kill("SIGTERM");
  assert.deepEqual(await once(server, "exit"), [0, null]);
});
