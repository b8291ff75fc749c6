// The example in the package's README, under each Vite's development server and from its build.

import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { answerExample } from "../support/readme-example.ts";
import { blocksOf, newProject } from "./project.ts";

const root = newProject("vite", { "index.html": '<!doctype html><link rel="icon" href="data:,"><script type="module" src="main.js"></script>' });
const [forBundler] = blocksOf(readFileSync(join(root, "node_modules/askform/README.md"), "utf8"));
writeFileSync(join(root, "main.js"), forBundler);

for (const [major, name] of [["6", "vite-6"], ["7", "vite-7"], ["8", "vite"]]) {
  const vite = await import(name);
  const address = { host: "127.0.0.1", port: 0 };
  const options = { root, base: "/app/", logLevel: "error", server: address, preview: address };

  test(`Vite ${major}'s development server`, async (t) => {
    assert.equal(vite.version.split(".")[0], major);
    rmSync(join(root, "node_modules/.vite"), { recursive: true, force: true });
    const server = await vite.createServer(options);
    t.after(() => server.close());
    await answerExample(t, (await server.listen()).resolvedUrls.local[0]);
  });

  test(`Vite ${major}'s build, under a sub-path`, async (t) => {
    await vite.build({ ...options, build: { reportCompressedSize: false } });
    const server = await vite.preview(options);
    t.after(() => server.close());
    await answerExample(t, server.resolvedUrls.local[0]);
  });
}
