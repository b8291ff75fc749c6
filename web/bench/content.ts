// Long documents in a review, at a phone's width: the first paint, and a keystroke in a comment.

import assert from "node:assert/strict";

import type { Browser, Page } from "playwright-core";

import { askform, file } from "../test/support/cli.ts";
import { diff, plan, reviewOf } from "../test/support/documents.ts";
import { measured, median, percentile, rounded, type Row } from "./figures.ts";
import { timeKeys } from "./keystrokes.ts";
import { launch, origin, publishPage } from "./site.ts";

const loads = 5;

/** The form shows when it is given its state, and is painted by the end of the next frame. */
const timePaint = `window.painted = new Promise((resolve) => {
  const shows = () => document.querySelector("ask-form")?.shadowRoot?.querySelector("fieldset");
  const look = () => shows() ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look);
  requestAnimationFrame(look);
});`;

async function open(browser: Browser, url: string): Promise<[Page, number]> {
  const page = await browser.newPage({ viewport: { width: 390, height: 800 } });
  await page.addInitScript(timePaint + timeKeys);
  await page.goto(url, { waitUntil: "commit" });
  return [page, await page.evaluate<number>("painted")];
}

async function measure(browser: Browser, content: string, ...flags: string[]): Promise<{ paint: number; key: number }> {
  const url = publishPage("review", askform("render", file(reviewOf(content)), "--to", "widget", ...flags));
  const paints: number[] = [];
  for (let i = 1; i < loads; i++) {
    const [page, paint] = await open(browser, url);
    paints.push(paint);
    await page.close();
  }
  const [page, paint] = await open(browser, url);
  const element = page.locator("ask-form");
  await element.locator("[value=request_changes]").check();
  await element.getByText(/Stage 1$|value0_50 /).last().click({ position: { x: 60, y: 8 } });
  await page.evaluate("times = []");
  await page.keyboard.type("word ".repeat(40), { delay: 50 });
  const times = await page.evaluate<number[]>("times");
  await element.getByText("Submit", { exact: true }).click();
  assert.match(await page.evaluate("reply.answers.r.comments[0].text"), /word word/);
  await page.close();
  return { paint: median([...paints, paint]), key: percentile(times, 95) };
}

export async function content(): Promise<Row[]> {
  const browser = await launch();
  const rows: Row[] = [];
  for (const [name, make, lines] of [
    ["plan", plan, 500],
    ["diff", diff, 5000],
  ] as const) {
    const what = `a ${name} of ${rounded(lines)} lines`;
    const [inline, linked, longer] = [
      await measure(browser, make(lines)),
      await measure(browser, make(lines), "--assets", origin),
      await measure(browser, make(4 * lines)),
    ];
    rows.push(
      {
        measure: `First paint: ${what}`,
        figure: `inline ${rounded(inline.paint)} ms; linked ${rounded(linked.paint)} ms`,
      },
      measured(`The same, inline, at four times the length`, longer.paint / inline.paint, "times"),
      measured(
        `Keystroke in a comment on \`wasm\`, p95: ${what}`,
        linked.key,
        "ms",
        `inline ${rounded(inline.key)} ms; at four times the length ${rounded(longer.key)} ms`,
      ),
    );
  }
  await browser.close();
  return rows;
}
