// Answers the form of the npm package's README, in a page that logs the result.

import assert from "node:assert/strict";

import { newPage } from "./browser.ts";
import { widget } from "./host.ts";

export async function answerExample(t, url) {
  const page = await newPage(t);
  await page.goto(url);
  const form = widget(page, page);
  await form.until("wasm");
  await form.radio("No").check();
  const [logged] = await Promise.all([page.waitForEvent("console", (message) => message.type() == "log"), form.submit()]);
  assert.deepEqual(await logged.args()[0].jsonValue(), { success: true, status: "answered", responses: { go: "No" }, defaulted: [] });
}
