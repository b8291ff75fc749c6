// askform hook codex, in Codex itself.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { choose } from "../support/hook.ts";
import { installed } from "./hosts.ts";

/** A chat in which the model is to move, once the person has trusted the hooks. */
async function chat(t, browser) {
  const host = await installed(t, "codex", { browser });
  assert.equal(host.run("askform", "setup", "codex", "--hooks=all").status, 0);
  const terminal = await host.start({}, "Trust all and continue");
  await terminal.press("Down", "Enter");
  await terminal.shows(/scripted.*·/);
  await terminal.send("go");
  return {
    ...host, terminal,
    made: (name) => existsSync(join(host.project, name)),
    command: (cmd) =>
      host.model.call("exec_command", { cmd, sandbox_permissions: "require_escalated", justification: "May I?" }),
  };
}

test("the page allows or denies a command of Codex's, once, and the model gets the note", async (t) => {
  const { model, terminal, inbox, command, made } = await chat(t, true);
  const tab = await inbox.tab();
  const allowed = command("touch a");
  await Promise.all([tab.says("Codex in billing"), terminal.shows("Answer in askform's inbox")]);
  assert.equal(await tab.form.radio("Always allow").count(), 0);
  await choose(tab, "Allow once", "Use tabs");
  await allowed;
  assert.match(JSON.stringify((await model.turn()).body.input), /allowed this call of Bash\. Their note: Use tabs/);

  const denied = command("touch b");
  await choose(tab, "Deny", "Call it c");
  assert.match((await denied).text, /denied this call\. Their note: Call it c/);

  const withdrawn = command("touch c");
  await tab.form.element.waitFor();
  await inbox.run("inbox", "cancel", "--all").done;
  await terminal.shows("Yes, proceed");
  await terminal.press("Enter");
  await withdrawn;
  assert.deepEqual(["a", "b", "c"].map(made), [true, false, true]);
  const { result } = await inbox.run("inbox", "history").done;
  assert.deepEqual(result.map(({ outcome }) => outcome), ["unknown", "denied", "allowed"]);
});

test("with no browser Codex asks for itself, and the history does not claim to know the answer", async (t) => {
  const { terminal, inbox, command, made } = await chat(t, false);
  const asked = command("touch a");
  await terminal.shows("Yes, proceed");
  await terminal.press("Enter");
  await asked;
  const [{ outcome, cause }] = (await inbox.run("inbox", "history").done).result;
  assert.deepEqual([made("a"), outcome, cause], [true, "unknown", "left_to_terminal"]);
});
