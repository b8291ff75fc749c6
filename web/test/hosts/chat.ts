// Claude Code with askform's hooks.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { repository } from "../support/cli.ts";
import { installed, write } from "./hosts.ts";

const manual = readFileSync(join(repository, "docs/approvals.md"), "utf8");
const documentedGate = JSON.parse(/### The gate[^]*?```json([^]*?)```/.exec(manual)[1]).hooks.PreToolUse[0].hooks[0];

/** The gate as the manual has it, with any keys changed. */
export const gateOn = (matcher, more = {}) => ({ PreToolUse: [{ matcher, hooks: [{ ...documentedGate, ...more }] }] });

/** The hooks are settings, or a flag of setup. */
async function hooked(t, hooks = "--hooks=all") {
  const h = await installed(t, "claude");
  if (typeof hooks == "string") assert.equal(h.run("askform", "setup", "claude", hooks).status, 0);
  else write(join(h.home, ".claude/settings.json"), { hooks });
  return { ...h, made: (name) => existsSync(join(h.project, name)) };
}

/** A run of `claude -p` in which the model is to move. */
export async function unattended(t, hooks, ...flags) {
  const h = await hooked(t, hooks);
  const ended = h.spawn("claude", "-p", "go", "--permission-mode", "default", ...flags);
  ended.catch(() => {}); // The end of a test kills it.
  return { ...h, ended };
}

/** A chat in which the model is to move, and a tab on the page. The keys come before the first message. */
export async function chat(t, hooks, keys = []) {
  const h = await hooked(t, hooks);
  const [term, tab] = await Promise.all([h.start(), h.inbox.tab()]);
  await term.press(...keys);
  await term.send("go");
  return {
    ...h, term, tab,
    asksInBoth: (text) => Promise.all([term.shows(text), tab.form.element.waitFor()]),
    /** Waits until no request is open, and gives the outcome of the last. */
    async withdrawn() {
      await tab.form.element.waitFor({ state: "detached" });
      assert.deepEqual(await h.inbox.pending(), []);
      return (await h.inbox.run("inbox", "history").done).result[0].outcome;
    },
  };
}
