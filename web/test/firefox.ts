// make test-firefox: answers a form on each engine in Firefox. Playwright drives only its
// own build of that, so this file uses Puppeteer.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { after, test } from "node:test";

import puppeteer from "puppeteer-core";

import { serve } from "./support/browser.ts";
import { example, validate } from "./support/cli.ts";
import { engines, fragment } from "./support/host.ts";

const executablePath = process.env.FIREFOX ?? execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim();
const browser = await puppeteer.launch({ browser: "firefox", executablePath });
after(() => browser.close());
mkdirSync("screenshots", { recursive: true });

for (const engine of engines) {
  test(`${await browser.version()} answers a form (${engine})`, async () => {
    const html = `<!doctype html><meta charset="utf-8"><script>sendPrompt = (text) => (window.sent = text)</script>${fragment(example("intake"), engine)}`;
    const page = await browser.newPage();
    await page.goto(await serve((_, response) => response.writeHead(200, { "Content-Type": "text/html" }).end(html)));
    const running = `ask-form[data-engine=${engine}]`;
    const part = (selector) => page.waitForSelector(`${running} >>> ${selector}`);
    const click = async (selector) => (await part(selector)).click();
    const submit = () => click("button::-p-text(Submit)");
    const shoot = (state) => page.screenshot({ path: `screenshots/firefox.${engine}.${state}.png`, fullPage: true });

    await submit();
    await part("[role=alert]::-p-text(Choose an option.)");
    await page.keyboard.press("2");
    await click("label::-p-text(Europe)");
    await click("[name=redact]");
    await (await part("[name=first_run]")).type("03152027");
    await (await part("[name=notes]")).type("Größe < 5");
    await shoot("open");
    await submit();
    await page.waitForSelector(`${running}[data-state=answered]`);
    await shoot("answered");
    assert.deepEqual(validate(example("intake"), await page.evaluate("sent")).responses, {
      service: "billing-api",
      format: "Parquet",
      regions: ["Europe"],
      schedule: "Nightly",
      redact: "Yes",
      keep_days: 30,
      first_run: "2027-03-15",
      notes: "Größe < 5",
    });
  });
}
