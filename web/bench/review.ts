// A large change in the inbox, beside difit: the time until it can be read, and a keystroke in a comment.

import assert from "node:assert/strict";
import { spawn, type ChildProcess } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import type { Browser, Page } from "playwright-core";

import { launch } from "../test/support/chromium.ts";
import { binary, scratch } from "../test/support/cli.ts";
import { median, percentile, rounded, type Row } from "./figures.ts";
import { timeKeys } from "./keystrokes.ts";

const [files, lines] = [300, 20_000];
const loads = 3;
const difit = fileURLToPath(new URL("node_modules/difit/dist/cli/index.js", import.meta.url));

/** Each file has one hunk, of kept, removed and added lines in turn. */
function change(): string {
  const statement = (file: number, i: number, verb: string): string =>
    `\tvalue${file}_${i}, err := ${verb}(ctx, "step ${i}", limits[${i}])`;
  return Array.from({ length: files }, (_, file) => {
    const path = `pkg/part${Math.floor(file / 10)}/file${file}.go`;
    const length = Math.floor((lines * (file + 1)) / files) - Math.floor((lines * file) / files) - 4;
    const body = Array.from({ length }, (_, i) =>
      i % 3 == 2 ? `+${statement(file, i - 1, "measure")}` : " -"[i % 3] + statement(file, i, "compute"));
    const countWithout = (sign: string): number => body.filter((line) => line[0] != sign).length;
    const heading = `@@ -1,${countWithout("+")} +1,${countWithout("-")} @@`;
    return [`diff --git a/${path} b/${path}`, `--- a/${path}`, `+++ b/${path}`, heading, ...body, ""].join("\n");
  }).join("");
}

/** The change is readable at the end of the first frame that has its first lines. */
const timeReadable = `window.readable = new Promise((resolve) => {
  const line = () => document.querySelector("ask-form")?.shadowRoot?.querySelector(".af-added") ??
    document.querySelector("table tr + tr + tr");
  const look = () => line() ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look);
  requestAnimationFrame(look);
});`;

const addressOf = (child: ChildProcess): Promise<string> =>
  new Promise((resolve, reject) => {
    let printed = "";
    const look = (chunk: Buffer): void => {
      printed += chunk.toString();
      const address = /http:\S+(?=\s)/.exec(printed);
      if (address) resolve(address[0]);
    };
    child.stdout!.on("data", look);
    child.stderr!.on("data", look);
    child.on("exit", () => reject(new Error(`it ended with no address: ${printed}`)));
  });

interface Visit {
  page: Page;
  /** From the command's start until it prints an address, and from there until the page can be read. */
  start: number;
  load: number;
  end(): Promise<void>;
}

async function visit(browser: Browser, run: () => ChildProcess): Promise<Visit> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(timeReadable + timeKeys);
  const began = performance.now();
  const child = run();
  const address = await addressOf(child);
  const start = performance.now() - began;
  await page.goto(address, { waitUntil: "commit" });
  const load = await page.evaluate<number>("readable");
  const end = async (): Promise<void> => {
    await page.close();
    child.kill();
  };
  return { page, start, load, end };
}

async function keystrokes(page: Page): Promise<number[]> {
  const element = page.locator("ask-form[data-engine=wasm]");
  await element.locator("[value=request_changes]").check();
  await element.locator('nav [aria-label*="/file150.go"]').click();
  await element.locator('[data-af-file*="/file150.go"] .af-added').first().click();
  await page.evaluate("times = []");
  await page.keyboard.type("word ".repeat(40), { delay: 50 });
  const times = await page.evaluate<number[]>("times");
  await element.locator(".af-submit").click();
  assert.match(await page.evaluate("reply.answers.review.comments[0].text"), /word word/);
  return times;
}

export async function review(): Promise<Row[]> {
  const diff = change();
  const path = join(scratch, "change.diff");
  writeFileSync(path, diff);
  const browser = await launch();
  const [ours, theirs]: [Visit[], Visit[]] = [[], []];
  let times: number[] = [];

  for (let i = 1; i <= loads; i++) {
    // A new inbox each time, so that both start a server.
    const home = mkdtempSync(join(scratch, "inbox-"));
    const env = { ASKFORM_HOME: home, ASKFORM_NOTIFY: "off" };
    const own = await visit(browser, () => spawn(binary, ["review", path, "--no-open"], { env }));
    if (i == loads) times = await keystrokes(own.page);
    await own.end();
    rmSync(home, { recursive: true, maxRetries: 5 }); // The server ends when its store is gone.
    ours.push(own);

    const peer = await visit(browser, () => {
      const child = spawn(process.execPath, [difit, "-", "--no-open", "--host", "127.0.0.1"]);
      child.stdin.end(diff);
      return child;
    });
    await peer.end();
    theirs.push(peer);
  }
  await browser.close();

  const what = `a diff of ${files} files and ${rounded(lines)} lines`;
  const row = (measure: string, time: (visit: Visit) => number): Row => {
    const [own, peer] = [median(ours.map(time)), median(theirs.map(time))];
    return { measure, figure: `${rounded(own)} ms; difit ${rounded(peer)} ms` };
  };
  return [
    row(`Until readable in the inbox, from the command: ${what}`, ({ start, load }) => start + load),
    row("The same, from opening the page", ({ load }) => load),
    {
      measure: "Keystroke in a comment there, p95",
      figure: `${rounded(percentile(times, 95))} ms; median ${rounded(median(times))}`,
    },
  ];
}
