// The package in Next.js, which imports it in a server component, in a route, and on both sides of a client component.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { test } from "node:test";

import { newPage } from "../support/browser.ts";
import { widget } from "../support/host.ts";
import { here, newProject } from "./project.ts";

const cwd = newProject("next", {
  // Left alone, the development server would ask a registry for the newest version.
  "offline.cjs": `const { fetch } = globalThis;
    globalThis.fetch = (...args) => /^https:/.test(args[0]) ? Promise.reject(new Error("offline")) : fetch(...args);`,
  "next.config.js": `export default { turbopack: { root: ${JSON.stringify(here)} }, devIndicators: false };`,
  "app/layout.js": `export const metadata = { icons: "data:," };
    export default ({ children }) => <html lang="en"><body>{children}</body></html>;`,
  "app/form.js": 'export const form = { title: "Release", fields: [{ id: "go", type: "boolean", text: "Ship it?" }] };',
  "app/page.js": `import { tool } from "askform";
    import { Question } from "./question";
    export default () => <><h1>{tool.name}</h1><Question /></>;`,
  "app/question.js": `"use client";
    import { onResponse } from "askform";
    import { useState } from "react";
    import { form } from "./form";
    export function Question() {
      const [result, setResult] = useState();
      const check = async (detail) => setResult(await (await fetch("/check", { method: "POST", body: detail.text })).text());
      return <><ask-form data-form={JSON.stringify(form)} suppressHydrationWarning ref={(element) => onResponse(element, check)} /><output>{result}</output></>;
    }`,
  "app/check/route.js": `import { toolResult } from "askform";
    import { form } from "../form";
    export const POST = async (request) => Response.json((await toolResult(form, await request.text())).responses);`,
});
const next = join(here, "node_modules/next/dist/bin/next");
const env = { ...process.env, NEXT_TELEMETRY_DISABLED: "1", NODE_OPTIONS: `--require ${JSON.stringify(join(cwd, "offline.cjs"))}` };

async function answerUnder(t, command: string) {
  const server = spawn(process.execPath, [next, command, "--hostname", "127.0.0.1", "--port", "0"], { cwd, env, stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(server, "exit");
  t.after(() => (server.kill(), ended));
  const url = await new Promise<string>((resolve, reject) => {
    let printed = "";
    server.stdout.on("data", (chunk) => /Ready/.test((printed += chunk)) && resolve(/http:\/\/127[\d.:]+/.exec(printed)![0]));
    void ended.then(() => reject(new Error(printed)));
  });
  const page = await newPage(t);
  page.setDefaultTimeout(60_000); // It compiles each route on its first request.
  const complaints: string[] = [];
  page.on("console", (message) => message.type() == "error" && complaints.push(message.text()));
  assert.match(await (await page.goto(url)).text(), /<h1>ask_form<\/h1><ask-form data-form=/);
  const form = widget(page, page);
  await form.until("wasm");
  await form.radio("No").check();
  await form.submit();
  await page.locator("output", { hasText: '{"go":"No"}' }).waitFor();
  assert.deepEqual(complaints, []);
}

test("Next.js's development server", (t) => answerUnder(t, "dev"));

test("Next.js's build", async (t) => {
  execFileSync(process.execPath, [next, "build"], { cwd, env, encoding: "utf8" });
  await answerUnder(t, "start");
});

test("a server that takes the browser's files, as an edge runtime does, gets no element", () => {
  for (const runtime of ["edge-light", "worker"]) {
    const program = 'import { tool } from "askform"; console.log(tool.name)';
    const flags = ["--conditions=browser", `--conditions=${runtime}`, "--input-type=module", "--eval", program];
    assert.equal(execFileSync(process.execPath, flags, { cwd, encoding: "utf8" }), "ask_form\n");
  }
});
