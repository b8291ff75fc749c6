// The real VS Code, as code-server in Chromium, set up by `askform setup`, with a scripted model.

import { execFileSync, spawn } from "node:child_process";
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
  "workbench.startupEditor": "none",
  "extensions.autoCheckUpdates": false,
};

export const ownServers = '{\n  // Mine.\n  "servers": {},\n}\n';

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
  const [data, extensions] = [join(home, ".local/share/code-server"), join(home, "extensions")];
  mkdirSync(project);
  installModel(extensions);
  const servers = join(data, "User/mcp.json");
  write(servers, ownServers);
  write(join(data, "User/settings.json"), settings);

  const model = new EventEmitter();
  let nextCall;
  const modelURL = await serve(async (request, response) => {
    const body = await json(request);
    model.emit(request.url, body);
    response.end(JSON.stringify(request.url == "/turn" ? nextCall(body.prompt) : {}));
  });
  const flags = [
    ...["--auth", "none", "--bind-addr", "127.0.0.1:0", "--extensions-dir", extensions],
    ...["--disable-telemetry", "--disable-update-check", "--disable-workspace-trust"],
    "--enable-proposed-api=scripted.model",
  ];
  const env = {
    ...inbox.env, HOME: home, PATH: "/usr/bin:/bin", SCRIPTED_MODEL: modelURL, ...(!browser && { BROWSER: "false" }),
  };
  const setup = (...flags) => execFileSync(binary, ["setup", "vscode", ...flags], { env, encoding: "utf8" });
  setup();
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

  const box = page.locator(".interactive-input-editor");
  const allow = page.getByRole("button", { name: /^Allow/ }).first();
  const isIdle = async () => !(await page.locator(".chat-response-loading").count());
  async function send(name, inputFor) {
    let told;
    nextCall = (prompt) => ({ name, input: inputFor(prompt) });
    model.once("/result", (text) => (told = { text }));
    await page.keyboard.press("Enter");
    await until(`${name} has returned`, async () => {
      // It asks only about a tool that is not read-only, and draws its prompt more than once.
      if (await allow.isVisible()) await allow.click({ timeout: 2000 }).catch(() => undefined);
      return told && isIdle();
    });
    return told.text;
  }

  return {
    home, project, inbox, page, setup, servers,
    /** Empties the chat, and the frames of its apps with it. */
    async newChat() {
      await page.getByRole("button", { name: /^New Chat/ }).first().click();
      const leftOver = page.locator("iframe.webview, .interactive-item-container");
      await until("the chat is empty", async () => !(await leftOver.count()));
    },
    /** The frame of the one app in the chat, once its form shows. */
    app: () => until("the app shows a form", async () => {
      for (const frame of page.frames()) {
        if (await frame.locator("ask-form .af-card").count().catch(() => 0)) return frame;
      }
    }),
    /** The person writes a message, and the model calls a tool. Gives what the model is then told. */
    async call(name, input) {
      await box.click();
      await page.keyboard.insertText("Ask me.");
      await box.getByText("Ask me.").waitFor();
      return send(name, () => input);
    },
    /** As call, for the message that an app has left in the box. The tool's input is made from that. */
    async sendDraft(name, inputFor) {
      await box.locator(".view-line").nth(1).waitFor();
      await box.click();
      return send(name, inputFor);
    },
  };
}
