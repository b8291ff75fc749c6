// One Chromium for a test file, and loopback servers for it to visit.

import { createServer } from "node:http";
import { after } from "node:test";

import { launch, launchShell } from "./chromium.ts";

let shell, whole;
after(() => Promise.all([shell, whole].map(async (browser) => (await browser)?.close())));

/** A page in a fresh context. An uncaught error in it fails the test. The shell lacks some of the browser's own controls. */
export async function newPage(t, { wholeBrowser = false, ...options } = {}) {
  const spare = "SpareRendererForSitePerProcess";
  const browser = await (wholeBrowser ? (whole ??= launch(spare)) : (shell ??= launchShell(spare)));
  const context = await browser.newContext({ viewport: { width: 720, height: 900 }, locale: "en-US", ...options });
  context.setDefaultTimeout(20_000);
  const page = await context.newPage();
  page.on("filechooser", () => undefined); // Catching the dialog takes a moment to begin, so it begins now.
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  t.after(async () => {
    await context.close();
    if (errors.length) throw errors[0];
  });
  return page;
}

/** Serves on a free loopback port until the file's tests end, and returns the origin. */
export async function serve(handler) {
  const server = createServer(handler);
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  server.unref();
  return `http://127.0.0.1:${server.address().port}`;
}
