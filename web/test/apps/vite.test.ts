// The example in the package's README, under each Vite's development server and from its build.

import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { newPage } from "../support/browser.ts";
import { widget } from "../support/host.ts";
import { blocksOf, newProject } from "./project.ts";

const root = newProject("vite", { "index.html": '<!doctype html><link rel="icon" href="data:,"><script type="module" src="main.js"></script>' });
const [forBundler] = blocksOf(readFileSync(join(root, "node_modules/askform/README.md"), "utf8"));
writeFileSync(join(root, "main.js"), forBundler);

async function answer(t, url: string) {
  const page = await newPage(t);
  await page.goto(url);
  const form = widget(page, page);
  await form.until("wasm");
  await form.radio("No").check();
  const [logged] = await Promise.all([page.waitForEvent("console", (message) => message.type() == "log"), form.submit()]);
  assert.deepEqual(await logged.args()[0].jsonValue(), { success: true, status: "answered", responses: { go: "No" }, defaulted: [] });
}

for (const [major, name] of [["6", "vite-6"], ["7", "vite-7"], ["8", "vite"]]) {
  const vite = await import(name);
  const address = { host: "127.0.0.1", port: 0 };
  const options = { root, base: "/app/", logLevel: "error", server: address, preview: address };

  test(`Vite ${major}'s development server`, async (t) => {
    assert.equal(vite.version.split(".")[0], major);
    rmSync(join(root, "node_modules/.vite"), { recursive: true, force: true });
    const server = await vite.createServer(options);
    t.after(() => server.close());
    await answer(t, (await server.listen()).resolvedUrls.local[0]);
  });

  test(`Vite ${major}'s build, under a sub-path`, async (t) => {
    await vite.build({ ...options, build: { reportCompressedSize: false } });
    const server = await vite.preview(options);
    t.after(() => server.close());
    await answer(t, server.resolvedUrls.local[0]);
  });
}
