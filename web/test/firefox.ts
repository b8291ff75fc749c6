// make test-firefox. Playwright drives only its own build of Firefox, so this file uses Puppeteer.

import { execFileSync } from "node:child_process";
import { after } from "node:test";

import puppeteer, { type ElementHandle } from "puppeteer-core";

import { testBrowser } from "./support/other-browsers.ts";

const executablePath = process.env.FIREFOX ?? execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim();
const browser = await puppeteer.launch({ browser: "firefox", executablePath, defaultViewport: { width: 1280, height: 900 } });
after(() => browser.close());
const page = await browser.newPage();

testBrowser({
  name: `Firefox ${(await browser.version()).split("/")[1]}`,
  open: (url) => page.goto(url),
  value: <T>(expression: string) => page.evaluate(expression) as Promise<T>,
  async part(expression) {
    const element = (await page.evaluateHandle(expression)).asElement() as ElementHandle<HTMLInputElement> | null;
    return element ? { click: () => element.click(), type: (text) => element.type(text), choose: (path) => element.uploadFile(path) } : undefined;
  },
  screenshot: (path) => page.screenshot({ path }),
});
