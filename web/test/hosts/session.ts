// Claude Code, Codex or opencode after `askform setup`, with its model to move.

import assert from "node:assert/strict";

import { installed } from "./hosts.ts";

/** The smallest terminal that the limits allow for. */
const small = { columns: 80, rows: 24 };

export async function started(t, name, { browser, size = small, flags = [] } = {}) {
  const host = await installed(t, name, { browser });
  const { status, stderr } = host.run("askform", "setup", name, ...flags);
  assert.equal(status, 0, stderr);
  const terminal = await host.start(size);
  await terminal.send("Ask me.");
  await host.model.turn(); // On a busy machine, opencode's first request outlasts a wait for the page.
  async function call(tool, input) {
    const { text } = await host.model.call(`elicitation_${tool}`, input);
    return JSON.parse(text.replace(/^[^{]*/, "")); // Codex puts the time taken before a result.
  }
  return { host, terminal, call };
}
