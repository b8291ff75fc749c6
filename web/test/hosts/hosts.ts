// The real hosts, each with a home of its own and no account.

import { execFile, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

import { binary } from "../support/cli.ts";
import { newInbox } from "../support/inbox.ts";
import { openTerminal } from "../support/terminal.ts";
import { scriptedModel } from "./model.ts";

if (Object.values(networkInterfaces()).flat().some(({ internal }) => !internal)) {
  throw new Error("the hosts must reach nothing but loopback: run them with `make test-hosts`");
}

const programs = fileURLToPath(new URL("node_modules/.bin", import.meta.url));
const key = "sk-ant-scripted-model-has-no-account";

export function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, typeof content == "string" ? content : JSON.stringify(content, null, 2));
}

/** By name: what to write and set so that it talks to the model, how to start it, and what it shows once it has. */
const hosts = {
  claude({ home, project, url }) {
    write(join(home, ".claude.json"), {
      hasCompletedOnboarding: true, customApiKeyResponses: { approved: [key.slice(-20)] }, projects: { [project]: { hasTrustDialogAccepted: true } },
    });
    const env = { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: key, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1", DISABLE_AUTOUPDATER: "1" };
    return { env, command: ["claude", "--permission-mode", "default"], ready: /❯/ };
  },
  codex({ home, project, url }) {
    write(join(home, ".codex/config.toml"), [
      "# The person's own settings.", 'model = "scripted"', 'model_provider = "scripted"', "check_for_update_on_startup = false",
      "[model_providers.scripted]", 'name = "scripted"', `base_url = "${url}/v1"`, 'wire_api = "responses"',
      "[analytics]", "enabled = false", "[feedback]", "enabled = false", `[projects."${project}"]`, 'trust_level = "trusted"', "",
    ].join("\n"));
    return { env: {}, command: ["codex"], ready: /scripted.*·/ };
  },
  opencode({ home, url }) {
    // With no model named, it picks a hosted one of its own.
    write(join(home, ".config/opencode/opencode.json"), {
      model: "anthropic/claude-sonnet-4-5", provider: { anthropic: { options: { baseURL: `${url}/v1`, apiKey: key } } },
    });
    const env = { OPENCODE_DISABLE_AUTOUPDATE: "1", OPENCODE_DISABLE_MODELS_FETCH: "1", OPENCODE_DISABLE_DEFAULT_PLUGINS: "1" };
    return { env, command: ["opencode"], ready: /Ask anything/ };
  },
  gemini({ home, project, url }) {
    // With no model named, it first asks a small one which to use.
    write(join(home, ".gemini/settings.json"), {
      model: { name: "gemini-2.5-pro" },
      security: { auth: { selectedType: "gemini-api-key" } },
      general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      privacy: { usageStatisticsEnabled: false },
    });
    write(join(home, ".gemini/trustedFolders.json"), { [project]: "TRUST_FOLDER" });
    const env = { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: key, GEMINI_CLI_NO_RELAUNCH: "true" };
    return { env, command: ["gemini"], ready: /Type your message/ };
  },
  copilot({ home, project, url }) {
    write(join(home, ".copilot/config.json"), { trustedFolders: [project] });
    write(join(home, ".copilot/settings.json"), { banner: "never" });
    const env = {
      COPILOT_OFFLINE: "true", COPILOT_MODEL: "claude-sonnet-4.5",
      COPILOT_PROVIDER_TYPE: "anthropic", COPILOT_PROVIDER_BASE_URL: url, COPILOT_PROVIDER_API_KEY: key,
    };
    return { env, command: ["copilot"], ready: /❯/ };
  },
};

/** Ends what a host has left running, such as a daemon. Each such process has the test's own home. */
export function endProcessesOf(home) {
  for (const pid of readdirSync("/proc").filter((name) => /^\d+$/.test(name))) {
    try {
      if (readFileSync(`/proc/${pid}/environ`, "utf8").split("\0").includes(`HOME=${home}`)) process.kill(+pid, "SIGKILL");
    } catch {
      // It has ended.
    }
  }
}

/** A host that is installed and not yet started. With browser false, none can be opened. */
export async function installed(t, name, { browser = true } = {}) {
  const cleanups = [];
  t.after(() => Promise.all(cleanups.reverse().map((cleanup) => cleanup())));
  const scope = { after: (cleanup) => cleanups.push(cleanup) };
  const [inbox, model] = [newInbox(scope), await scriptedModel()];
  const folder = dirname(inbox.home);
  const [home, project] = [join(folder, "user"), join(folder, "billing")];
  mkdirSync(project);
  scope.after(() => endProcessesOf(home));
  const alive = setInterval(() => undefined, 1000); // The model's server does not keep Node.js running.
  scope.after(() => clearInterval(alive));

  const { env: own, command, ready } = hosts[name]({ home, project, url: model.url });
  const PATH = [programs, dirname(binary), dirname(process.execPath), "/usr/bin", "/bin"].join(":");
  const env = { ...inbox.env, ...own, HOME: home, PATH, LANG: "C.UTF-8", TERM: "xterm-256color", ...(!browser && { BROWSER: "false" }) };
  return {
    home, project, inbox, model,
    run: (program, ...args) => spawnSync(program, args, { env, cwd: project, encoding: "utf8" }),
    /** Runs a program while the model goes on answering. It rejects unless the program succeeds. */
    spawn(program, ...args) {
      const running = promisify(execFile)(program, args, { env, cwd: project });
      running.child.stdin.end();
      return running;
    },
    async start(size, first = ready) {
      const terminal = openTerminal(scope, { folder, cwd: project, env, command, ...size });
      await terminal.shows(first);
      return terminal;
    },
  };
}
