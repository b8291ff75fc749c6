// The time from a key going down until the form has been judged, drawn and laid out.

import assert from "node:assert/strict";

import type { Browser } from "playwright-core";

import { askform, example, file, manyQuestions } from "../test/support/cli.ts";
import { measured, median, percentile, rounded, type Row } from "./figures.ts";
import { launch, origin, publishPage } from "./site.ts";

const keys = 200;

/** A complete form is the most work, since each keystroke then writes the postback too. */
function fillIn(host: Element): void {
  const root = host.shadowRoot!;
  for (const control of [...root.querySelectorAll<HTMLInputElement>("[name]:not(.af-own)")].reverse()) {
    if (control.type == "radio" || control.type == "checkbox") control.checked = true;
    else control.value = control.closest(".af-date") ? "2027-03-15" : "5";
  }
}

export const timeKeys = `window.times = [];
  addEventListener("keydown", () => (window.down = performance.now()), true);
  addEventListener("input", () => (document.body.offsetHeight, times.push(performance.now() - down)));
  addEventListener("askform:response", ({ detail }) => (window.reply = detail.reply));`;

async function typeInto(browser: Browser, form: object): Promise<number[]> {
  const page = await browser.newPage();
  await page.addInitScript(timeKeys);
  await page.goto(publishPage("typing", askform("render", file(form), "--to", "widget", "--assets", origin)));
  const element = page.locator("ask-form[data-engine=wasm]");
  await element.evaluate(fillIn);
  await element
    .locator("textarea")
    .first()
    .pressSequentially("word ".repeat(keys / 5), { delay: 50, timeout: 0 });
  await element.getByRole("button", { name: "Submit" }).click();
  assert.equal(await element.getAttribute("data-state"), "answered");
  assert.match(await page.evaluate("JSON.stringify(reply.answers)"), /word word/);
  const times = await page.evaluate<number[]>("times");
  assert.equal(times.length, keys);
  await page.close();
  return times;
}

export async function keystrokes(): Promise<Row[]> {
  const browser = await launch();
  const rows: Row[] = [];
  for (const [name, form] of [
    ["`everything.json`", example("everything")],
    ["200 questions", manyQuestions(200)],
  ] as const) {
    const times = await typeInto(browser, form);
    rows.push(
      measured(`Keystroke on \`wasm\`, p95: ${name}`, percentile(times, 95), "ms", `median ${rounded(median(times))}`),
    );
  }
  await browser.close();
  return rows;
}
