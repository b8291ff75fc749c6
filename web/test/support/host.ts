// Shows forms in the mock shell, and gives tests a person's view of them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { newPage, serve } from "./browser.ts";
import { askform, file, scratch, validate } from "./cli.ts";
import { policies, shell } from "./shell.ts";

export const siteFolder = join(scratch, "site");
askform("site", siteFolder);

const types = { js: "text/javascript", css: "text/css", html: "text/html", gz: "application/gzip" };

/** A plain file server for the site, under any path. */
export function serveFile(request, response, headers = {}) {
  const name = new URL(request.url, "http://x").pathname.split("/").pop() || "index.html";
  try {
    const content = readFileSync(join(siteFolder, name));
    response.writeHead(200, { "Content-Type": types[name.split(".").pop()] ?? "text/plain", ...headers }).end(content);
  } catch {
    response.writeHead(404).end();
  }
}

export const assets = await serve((request, response) => serveFile(request, response, { "Access-Control-Allow-Origin": "*" }));

const origin = await serve((request, response) => {
  const { pathname, searchParams } = new URL(request.url, "http://x");
  const headers = { "Content-Type": "text/html" };
  if (pathname == "/shell") {
    headers["Content-Security-Policy"] = policies[searchParams.get("policy")](assets);
    response.writeHead(200, headers).end(shell(searchParams.get("theme")));
  } else {
    response.writeHead(200, headers).end(`<!doctype html><link rel="icon" href="data:,"><body style="margin:0">
      <iframe style="width:100vw;height:100vh;border:0;display:block" sandbox="${searchParams.get("sandbox")}" src="/shell?${searchParams}"></iframe>`);
  }
});

/** The linked fragment runs on wasm, and the inline one on none. */
export const fragment = (form, engine, ...flags) =>
  askform("render", file(form), "--to", "widget", ...(engine == "wasm" ? ["--assets", assets] : []), ...flags);

/** Opens the shell: framed in a sandbox, or with `sandbox: false` as the top page. */
export async function openShell(t, { policy = "claude", theme = "newer", sandbox, context = {} } = {}) {
  const page = await newPage(t, context);
  const query = new URLSearchParams({ policy, theme, sandbox: sandbox ?? "allow-scripts allow-same-origin allow-forms" });
  await page.goto(`${origin}/${sandbox === false ? "shell" : ""}?${query}`);
  return { page, frame: page.frames().at(-1) };
}

export const inject = (frame, code, order = "newer") => frame.evaluate(([code, order]) => window.inject(code, order), [code, order]);

/** A form that is showing, in a frame or a page. */
export function widget(page, frame, form, element = frame.locator("ask-form")) {
  const role = (role) => (name) => element.getByRole(role, { name, exact: false });
  const sent = () => frame.evaluate(() => window.sent.map(({ text }) => text));
  return {
    page,
    frame,
    element,
    sent,
    radio: role("radio"),
    checkbox: role("checkbox"),
    textbox: role("textbox"),
    group: role("group"),
    button: (name) => element.getByRole("button", { name, exact: typeof name == "string" }),
    state: () => element.getAttribute("data-state"),
    until: (engine) => element.and(frame.locator(`[data-engine=${engine}]`)).waitFor({ state: "attached" }),
    submit: () => element.getByRole("button", { name: "Submit" }).click(),
    problems: () => element.getByRole("alert").allTextContents(),
    /** The text that is laid out, as a person would read it. */
    text: () => element.evaluate((host) => [...host.shadowRoot.children].at(-1).innerText),
    hasFocus: (locator) => locator.evaluate((node) => node.getRootNode().activeElement == node),
    async keys(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    /** The command line's verdict on the one message sent. */
    async result() {
      const messages = await sent();
      assert.equal(messages.length, 1, "one message is sent");
      return validate(form, messages[0]);
    },
    async responses() {
      const result = await this.result();
      assert.equal(result.status, "answered", JSON.stringify(result));
      return result.responses;
    },
  };
}

/** Shows a form on an engine: inline in the strictest sandbox, or linked in Claude's. */
export async function show(t, form, engine, options = {}) {
  const defaults = engine == "none" ? { policy: JSON.stringify(form).includes("data:image/") ? "strictWithImages" : "strict", sandbox: "allow-scripts" } : {};
  const { page, frame } = await openShell(t, { ...defaults, ...options });
  const code = fragment(form, engine);
  await inject(frame, code, options.order);
  const shown = widget(page, frame, form);
  await shown.until(engine);
  return { ...shown, code };
}

export const engines = ["none", "wasm"];

/** Declares the same test for each engine, with the form already showing. */
export function onBothEngines(name, form, body, options = {}) {
  for (const engine of engines) {
    test(`${name} (${engine})`, async (t) => body(await show(t, form, engine, options), engine));
  }
}
