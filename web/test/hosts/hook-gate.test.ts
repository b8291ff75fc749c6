// The gate fails shut, and only the gate waits in an unattended run. In Claude Code itself.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

import { approvals, open } from "../support/hook.ts";
import { gateOn, unattended } from "./chat.ts";

/** The process of the test's own hook that is waiting. */
function hookOf({ home }) {
  const isHook = (pid) => {
    try {
      const list = (name) => readFileSync(`/proc/${pid}/${name}`, "utf8").split("\0");
      return list("cmdline")[1] == "hook" && list("environ").includes(`HOME=${home}`);
    } catch {
      return false;
    }
  };
  return +readdirSync("/proc").find(isHook);
}

const signal = (name) => async (h) => (await open(h.inbox, 1), process.kill(hookOf(h), name));
const inShell = { command: "askform hook claude || exit 2", args: undefined, onFailure: undefined };

for (const [name, settings, mishap, reason] of [
  ["is missing", { command: "askform-has-moved" }, () => {}, /blocking because onFailure/],
  ["is killed", {}, signal("SIGKILL"), /blocking because onFailure/],
  ["hangs until its time is up", { timeout: 20 }, signal("SIGSTOP"), /timed out; blocking/],
  ["has no answer in its time", { timeout: 8 }, () => {}, /withdrawn before the user answered/],
  ["has no answer in its time, and no onFailure", { timeout: 8, ...inShell }, () => {}, /withdrawn before the user/],
]) {
  test(`the gate stays shut if it ${name}`, async (t) => {
    // Claude Code itself would allow the call.
    const h = await unattended(t, gateOn("Bash", settings), "--allowedTools", "Bash");
    const called = h.model.call("Bash", { command: "touch a" });
    await mishap(h);
    const { text } = await called;
    assert.equal(h.made("a"), false);
    assert.match(text, reason);
  });
}

test("in an unattended run the gate waits for the person", async (t) => {
  const { model, inbox, made } = await unattended(t, gateOn("Bash"));
  const called = model.call("Bash", { command: "touch a" });
  const next = await approvals(inbox);
  await (await next()).answer("once");
  assert.deepEqual([(await called).isError, made("a")], [false, true]);
});

test("in an unattended run setup's hooks step aside", { timeout: 90_000 }, async (t) => {
  const { model, inbox, made, ended } = await unattended(t);
  assert.equal((await model.call("Bash", { command: "touch a" })).isError, true);
  await model.say("Not allowed");
  assert.equal((await ended).stdout, "Not allowed\n");
  assert.deepEqual([made("a"), inbox.opened(), (await inbox.run("inbox", "history").done).result], [false, [], []]);
});
