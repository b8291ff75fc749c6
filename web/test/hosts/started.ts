// A host that `askform setup` has added the server to, beside the person's own settings.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { installed, write } from "./hosts.ts";

/** Gemini CLI takes an Enter that it reads together with the text for a part of a paste. */
export async function say(terminal, message) {
  await terminal.type(message);
  await terminal.shows(new RegExp(`[>❯] +${message}`));
  await terminal.press("Enter");
}

/** It has been started, and its model is to move. Its settings are in a file of JSON that may have comments. */
export async function setUp(t, name, file, { browser, size = { columns: 80, rows: 24 } } = {}) {
  const host = await installed(t, name, { browser });
  const path = join(host.home, file);
  const read = () => (existsSync(path) ? readFileSync(path, "utf8") : '{\n  "mcpServers": {}\n}\n');
  const own = read().replace("{", "{\n  // Mine.");
  write(path, own);
  function setup(...flags) {
    const { status, stderr } = host.run("askform", "setup", name, ...flags);
    assert.equal(status, 0, stderr);
  }
  setup("--dry-run");
  assert.equal(read(), own);
  setup();

  const terminal = await host.start(size);
  await terminal.shows(/1 skill|\/ commands/); // Until they have loaded, an Enter may be lost.
  await say(terminal, "Ask me.");
  assert.match(JSON.stringify((await host.model.turn()).body), /Ask the person with a form/, "the skill is not listed");
  return {
    host, terminal,
    /** Gemini CLI puts tags around a result. */
    async call(tool, input) {
      const { text } = await host.model.call(`elicitation_${tool}`, input);
      return JSON.parse(/\{.*\}/s.exec(text)[0]);
    },
    assertRemoved() {
      setup("--remove");
      assert.equal(read(), own);
    },
  };
}

/** Declines the form that is open in a tab of the inbox. */
export async function declineInInbox(tab) {
  await tab.form.element.waitFor();
  await tab.page.waitForTimeout(600); // A form that has just opened ignores clicks.
  await tab.form.button("Decline").click();
}
