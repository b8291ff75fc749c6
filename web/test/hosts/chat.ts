// Claude Code with askform's hooks.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";

import { installed, write } from "./hosts.ts";

export const gateOn = (matcher) => ({ PreToolUse: [{ matcher, hooks: [{ type: "command", command: "askform hook claude || exit 2", timeout: 3600 }] }] });

/** A chat in which the model is to move, and a tab on the page. By default it has the hooks that setup adds. The keys come before the first message. */
export async function chat(t, hooks, keys = []) {
  const h = await installed(t, "claude");
  if (hooks) write(join(h.home, ".claude/settings.json"), { hooks });
  else assert.equal(h.run("askform", "setup", "claude", "--hooks").status, 0);
  const [term, tab] = await Promise.all([h.start(), h.inbox.tab()]);
  await term.press(...keys);
  await term.send("go");
  return {
    ...h, term, tab,
    made: (name) => existsSync(join(h.project, name)),
    asksInBoth: (text) => Promise.all([term.shows(text), tab.form.element.waitFor()]),
    async withdrawn() {
      await tab.form.element.waitFor({ state: "detached" });
      assert.deepEqual(await h.inbox.pending(), []);
    },
  };
}
