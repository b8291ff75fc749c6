// The WebKitGTK half of make test-browsers. It needs a display, which make gives it with Xvfb.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { after } from "node:test";

import { WebDriver, type WebElement } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

import { scratch } from "./support/cli.ts";
import { testBrowser } from "./support/other-browsers.ts";

const port = await findFreePort();
const url = `http://127.0.0.1:${port}`;
// The browser's files go with the test's.
const env = { ...process.env, LC_ALL: "C.UTF-8", XDG_CACHE_HOME: scratch, XDG_DATA_HOME: scratch, XDG_CONFIG_HOME: scratch };
const server = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
process.on("exit", () => server.kill());
await once(server, "spawn");
server.unref();
await waitForServer(url, 30_000);

// With no browser named, the server starts the MiniBrowser that came with it.
const browser = WebDriver.createSession(new Executor(new HttpClient(url)), {});
const version = (await browser.getCapabilities()).getBrowserVersion();
after(() => browser.quit());
await browser.manage().window().setRect({ width: 1280, height: 1000 });

testBrowser({
  name: `WebKitGTK ${version}`,
  open: (address) => browser.get(address),
  value: (expression) => browser.executeScript(`return ${expression}`),
  async part(expression) {
    const element = await browser.executeScript<WebElement | null>(`return ${expression}`);
    return element ? { click: () => element.click(), type: (text) => element.sendKeys(text), choose: (path) => element.sendKeys(path) } : undefined;
  },
  screenshot: async (path) => writeFileSync(path, await browser.takeScreenshot(), "base64"),
});
