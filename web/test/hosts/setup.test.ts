// `askform setup`, judged by what each real host then does.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { formOf } from "../support/cli.ts";
import { until } from "../support/inbox.ts";
import { installed, write } from "./hosts.ts";

const form = formOf({ id: "name", type: "text_input" });
// Codex lists a skill by its file alone.
const skill = /Ask the person with a form|askform\/SKILL\.md/;
const read = (path) => (existsSync(path) ? readFileSync(path, "utf8") : "");

/**
 * By host: its settings file, and the person's own settings, made from what the file has. Each makes the host
 * prompt for tools.
 */
const settings = {
  claude: [".claude/settings.json", () => JSON.stringify({
    permissions: { allow: ["Read"] },
    hooks: { PreToolUse: [{ matcher: "Bash", hooks: [{ type: "command", command: "true" }] }] },
  }, null, 4)],
  codex: [".codex/config.toml", (text) =>
    `${text}\n[mcp_servers.mine] # Switched off.\ncommand = "true"\nenabled = false\n\n# The end.\n`],
  opencode: [".config/opencode/opencode.json", (text) => JSON.stringify({
    $schema: "https://opencode.ai/config.json", ...JSON.parse(text), permission: { "*": "ask" },
  }, null, 2)],
};

async function hostWithSettings(t, name, withOwn = settings[name][1]) {
  const host = await installed(t, name);
  const path = join(host.home, settings[name][0]);
  const own = withOwn(read(path));
  write(path, own);
  const setup = (...flags) => {
    const { status, stdout, stderr } = host.run("askform", "setup", name, ...flags);
    assert.equal(status, 0, stderr);
    return stdout;
  };
  return { ...host, path, own, setup };
}

for (const name of Object.keys(settings)) {
  test(`${name} gets the tools and the skill, and asks with no prompt`, { timeout: 180_000 }, async (t) => {
    const host = await hostWithSettings(t, name);
    host.setup();
    const once = read(host.path);
    assert.equal(host.setup(), "There is nothing to change.\n");
    assert.equal(read(host.path), once);

    const terminal = await host.start();
    await terminal.send("go");
    const request = JSON.stringify((await host.model.turn()).body);
    assert.match(request, /elicitation_ask/);
    assert.match(request, skill);

    // No key is pressed from here on. The browser and the inbox are found only through the person's variables.
    const result = host.model.call("elicitation_ask", { form, surface: "browser" });
    await until("the browser is opened", () => host.inbox.opened().length)
      .catch((error) => assert.fail(`${error}\n${terminal.screen()}`));
    assert.equal((await host.inbox.pending()).length, 1);
    await host.inbox.run("inbox", "cancel", "--all").done;
    assert.match((await result).text, /"status":\s*"cancelled"/);
  });

  test(`${name} is as it was after a dry run, and after --remove`, { timeout: 180_000 }, async (t) => {
    const host = await hostWithSettings(t, name);
    const flags = name == "claude" ? ["--hooks"] : [];
    const plan = (output) => output.trim().split("\n").slice(0, -1).join("\n");
    const planned = plan(host.setup(...flags, "--dry-run"));
    assert.match(planned, new RegExp(`run ${name} mcp add`));
    assert.equal(read(host.path), host.own);
    assert.equal(plan(host.setup(...flags)), planned);
    assert.match(host.run(name, "mcp", "list").stdout, /askform/);

    host.setup("--remove");
    assert.equal(read(host.path), host.own);
    assert.equal(host.setup("--remove"), "There is nothing to change.\n");
    await (await host.start()).send("go");
    assert.doesNotMatch(JSON.stringify((await host.model.turn()).body), new RegExp(`elicitation_ask|${skill.source}`));
  });
}

/** By host: settings with what setup adds too, and with empty keys where it adds. */
const alreadyThere = {
  claude: () => JSON.stringify({ permissions: { allow: ["mcp__askform"] }, hooks: { Stop: [] } }, null, 2),
  codex: (text) => `${text}\n[mcp_servers]\n`,
  opencode: (text) => JSON.stringify({
    $schema: "https://opencode.ai/config.json", ...JSON.parse(text),
    mcp: {}, permission: { "askform_elicitation_*": "allow" },
  }, null, 2),
};

for (const [name, withOwn] of Object.entries(alreadyThere)) {
  test(`${name} keeps the rule and the empty keys that the person had`, { timeout: 180_000 }, async (t) => {
    const host = await hostWithSettings(t, name, withOwn);
    host.setup(...(name == "claude" ? ["--hooks"] : []));
    assert.match(host.run(name, "mcp", "list").stdout, /askform/);
    host.setup("--remove");
    assert.equal(read(host.path), host.own);
    assert.doesNotMatch(host.run(name, "mcp", "list").stdout, /askform/);
  });

  test(`${name} keeps a server that the person added with its own command`, { timeout: 180_000 }, async (t) => {
    const host = await hostWithSettings(t, name);
    const scope = name == "claude" ? ["-s", "user"] : [];
    assert.equal(host.run(name, "mcp", "add", ...scope, "askform", "--", "askform", "mcp").status, 0);
    const files = () => [host.path, join(host.home, ".claude.json")].map(read);
    const before = files();
    host.setup();
    assert.notDeepEqual(files(), before);
    assert.match(host.setup("--remove"), /keep the server askform/);
    assert.deepEqual(files(), before);
  });
}

// If the host's command comes to keep these, setup can leave the update to it.
test("setup keeps the comment, key and line endings that codex's command drops", { timeout: 180_000 }, async (t) => {
  const server = '\n# Mine.\n[mcp_servers.askform]\ncommand = "askform"\nargs = ["mcp"]\nstartup_timeout_sec = 9\n';
  const host = await hostWithSettings(t, "codex", (text) => (text + server).replaceAll("\n", "\r\n"));
  const kept = () => ["# Mine.", "startup_timeout_sec", "\r\n"].map((own) => read(host.path).includes(own));
  host.setup();
  assert.deepEqual(kept(), [true, true, true]);
  assert.equal(host.run("codex", "mcp", "add", "askform", "--", "askform", "mcp").status, 0);
  assert.deepEqual(kept(), [false, false, false]);
});

test("claude takes the hooks, beside the person's own", { timeout: 180_000 }, async (t) => {
  const host = await hostWithSettings(t, "claude");
  host.setup("--hooks");
  const { hooks } = JSON.parse(read(host.path));
  assert.deepEqual(Object.keys(hooks), [
    "PreToolUse", "PermissionRequest", "PostToolUse", "PostToolUseFailure", "UserPromptSubmit", "Stop", "SessionEnd",
  ]);
  assert.deepEqual(hooks.PreToolUse, JSON.parse(host.own).hooks.PreToolUse);

  const terminal = await host.start();
  await terminal.send("/hooks");
  await terminal.shows(/\b7 hooks/);
});
