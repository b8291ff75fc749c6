// The real VS Code, as code-server in Chromium, with askform's server and a scripted model.

import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

import { buildSync } from "esbuild";

import { newPage, serve } from "../support/browser.ts";
import { binary, repository } from "../support/cli.ts";
import { newInbox, until } from "../support/inbox.ts";
import { endProcessesOf, write } from "./hosts.ts";

const program = join(repository, "bin/code-server");

const manifest = {
  name: "model", publisher: "scripted", version: "1.0.0", engines: { vscode: "^1.139.0" }, main: "model.cjs",
  activationEvents: ["onStartupFinished"], enabledApiProposals: ["defaultChatParticipant", "chatProvider"],
  contributes: {
    chatParticipants: [{ id: "scripted.agent", name: "scripted", isDefault: true, modes: ["agent", "ask", "edit"] }],
    languageModelChatProviders: [{ vendor: "scripted", displayName: "Scripted" }],
  },
};

const settings = {
  "chat.mcp.apps.enabled": true,
  "workbench.startupEditor": "none",
  "extensions.autoCheckUpdates": false,
};

function installModel(extensions) {
  const folder = join(extensions, "scripted.model-1.0.0");
  write(join(folder, "package.json"), manifest);
  const entryPoints = [fileURLToPath(new URL("vscode-model.ts", import.meta.url))];
  buildSync({ entryPoints, format: "cjs", outfile: join(folder, manifest.main) });
}

/** VS Code with a project open, and its chat ready. With browser false, askform can open none. */
export async function vsCode(t, { browser = true } = {}) {
  const inbox = newInbox(t);
  const [home, project] = ["user", "billing"].map((name) => join(dirname(inbox.home), name));
  const [data, extensions] = [join(home, "data"), join(home, "extensions")];
  mkdirSync(project);
  installModel(extensions);
  const server = { command: binary, args: ["mcp"], env: { ...inbox.env, ...(!browser && { BROWSER: "false" }) } };
  write(join(data, "User/mcp.json"), { servers: { askform: server } });
  write(join(data, "User/settings.json"), settings);

  const model = new EventEmitter();
  let nextCall;
  const modelURL = await serve(async (request, response) => {
    model.emit(request.url, await json(request));
    response.end(JSON.stringify(nextCall));
  });
  const flags = [
    ...["--auth", "none", "--bind-addr", "127.0.0.1:0", "--user-data-dir", data, "--extensions-dir", extensions],
    ...["--disable-telemetry", "--disable-update-check", "--disable-workspace-trust", "--enable-proposed-api=scripted.model"],
  ];
  const env = { HOME: home, PATH: "/usr/bin:/bin", SCRIPTED_MODEL: modelURL };
  const child = spawn(join(program, "runtime/bin/node"), [program, ...flags], { env, cwd: home });
  t.after(() => endProcessesOf(home));
  let log = "";
  child.stdout.on("data", (chunk) => (log += chunk));
  child.stderr.on("data", (chunk) => (log += chunk));
  const [url] = await until("VS Code listens", () => /http:\/\/127\.0\.0\.1:\d+/.exec(log));

  const page = await newPage(t, { viewport: { width: 1280, height: 900 } });
  page.removeAllListeners("pageerror"); // Those of the workbench are not askform's.
  const ready = once(model, "/ready", { signal: AbortSignal.timeout(120_000) });
  await page.goto(`${url}/?folder=${project}`);
  await ready;
  await page.getByRole("button", { name: "Models, Scripted" }).waitFor();

  return {
    home, project, inbox, page,
    /** The person writes a message, and the model calls a tool. Gives what the model is then told. */
    async call(name, input) {
      nextCall = { name, input };
      const result = once(model, "/result");
      await page.locator(".interactive-input-editor").click();
      await page.keyboard.type("Ask me.");
      await page.keyboard.press("Enter");
      const allow = page.getByRole("button", { name: /^Allow/ }).first();
      allow.click({ timeout: 15_000 }).catch(() => undefined); // It asks only about a tool that is not read-only.
      return (await result)[0];
    },
  };
}
