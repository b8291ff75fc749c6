// The time from navigation until a form can be answered, with an empty cache.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";

import { buildSync } from "esbuild";
import type { Browser, Page } from "playwright-core";

import { askform, file } from "../test/support/cli.ts";
import { median, rounded, type Row } from "./figures.ts";
import { name, plan, platforms, seats } from "./peers/questions.ts";
import { launch, origin, publish, publishPage } from "./site.ts";

/** Chromium's "Fast 4G": 9 Mbit/s down, less a tenth for overheads, and 165 ms for each request. */
export const mobile = {
  offline: false,
  latency: 165,
  downloadThroughput: (9e6 * 0.9) / 8,
  uploadThroughput: (1.5e6 * 0.9) / 8,
};

export async function throttle(page: Page, network?: typeof mobile): Promise<void> {
  if (!network) return;
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", network);
}

function peerPage(peer: string): string {
  const { outputFiles } = buildSync({
    entryPoints: [fileURLToPath(new URL(`peers/${peer}.ts`, import.meta.url))],
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    define: { "process.env.NODE_ENV": '"production"' },
    outdir: "unwritten",
    write: false,
  });
  const tags = outputFiles.map(({ path, contents }) => {
    const url = publish(basename(path), contents);
    return path.endsWith(".css") ? `<link rel="stylesheet" href="${url}">` : `<script src="${url}"></script>`;
  });
  return publishPage(peer, `<main></main>${tags.sort().join("")}`);
}

function pages(): Map<string, string> {
  const fields = [
    { id: "plan", type: "single_select", ...plan },
    { id: "platforms", type: "multi_select", required: false, ...platforms },
    { id: "name", type: "text_input", ...name },
    { id: "seats", type: "number", required: false, ...seats },
  ];
  const render = (...flags: string[]): string =>
    askform("render", file({ title: "Sign up", fields }), "--to", ...flags);
  return new Map([
    ["plain HTML", publishPage("plain", readFileSync(new URL("peers/plain.html", import.meta.url), "utf8"))],
    ["inline fragment", publishPage("inline", render("widget"))],
    ["page", publish("page.html", render("page"))],
    ["linked fragment", publishPage("linked", render("widget", "--assets", origin))],
    ["Adaptive Cards", peerPage("adaptive-cards")],
    ["RJSF", peerPage("rjsf")],
    ["SurveyJS", peerPage("surveyjs")],
  ]);
}

/** An observer runs only after the script that added the radio has ended, with its handlers in place. */
export const watchForRadio = `window.answerable = new Promise((resolve) => {
  const watch = (root) => {
    new MutationObserver((_, observer) => {
      const radio = root.querySelector("input[type=radio]");
      if (!radio) return;
      observer.disconnect();
      const present = performance.now();
      radio.getBoundingClientRect();
      const laidOut = performance.now();
      resolve({ present, laidOut, started: performance.getEntriesByName("askform:started")[0]?.startTime ?? 0 });
    }).observe(root, { childList: true, subtree: true });
    return root;
  };
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (options) { return watch(attachShadow.call(this, options)); };
  watch(document);
})`;

/** When the first radio was in the document, when it was laid out, and when the module had started, if before that. */
type Times = Record<"present" | "laidOut" | "started", number>;

async function load(browser: Browser, url: string, network?: typeof mobile): Promise<Times> {
  const page = await browser.newPage();
  await throttle(page, network);
  await page.addInitScript(watchForRadio);
  await page.goto(url, { waitUntil: "commit" });
  const times = await page.evaluate<Times>("answerable");
  await page.locator("input[type=checkbox]").nth(3).waitFor({ state: "attached" });
  assert.equal(await page.locator("input[type=radio]").count(), 3, url);
  await page.close();
  return times;
}

/**
 * Loads every page in turn, in each of several browsers. Returns their names, and a function for the median of a
 * time.
 */
async function measure(
  browsers: number,
  rounds: number,
  network?: typeof mobile,
): Promise<[string[], (name: string, of?: keyof Times) => number]> {
  const all = [...pages()].map(([name, url]) => ({ name, url, times: [] as Times[] }));
  for (let set = 0; set < browsers; set++) {
    const browser = await launch();
    await load(browser, all[0]!.url);
    for (let round = 0; round < rounds; round++) {
      for (const page of [...all.slice(round), ...all.slice(0, round)])
        page.times.push(await load(browser, page.url, network));
    }
    await browser.close();
  }
  return [
    all.map(({ name }) => name),
    (name, of = "present") => median(all.find((page) => page.name == name)!.times.map((times) => times[of])),
  ];
}

export async function firstAnswer(): Promise<Row[]> {
  const [names, time] = await measure(3, 7);
  const ratio = (name: string, other: string, of?: keyof Times): number => time(name, of) / time(other, of);
  const linked = "linked fragment";
  return names.map((name) => ({
    measure: `Until it can be answered, cold: ${name}`,
    figure:
      `${rounded(time(name))} ms, ${ratio(name, "plain HTML").toFixed(1)} times plain HTML; ` +
      `laid out, ${ratio(name, "plain HTML", "laidOut").toFixed(1)} times` +
      (name == linked
        ? `; ${ratio(name, "SurveyJS").toFixed(2)} times SurveyJS, ${ratio(name, "RJSF").toFixed(2)} times RJSF; ` +
          `module started at ${rounded(time(name, "started"))} ms`
        : ""),
  }));
}

export async function throttled(): Promise<Row[]> {
  const [names, time] = await measure(1, 5, mobile);
  return names.map((name) => ({
    measure: `Until it can be answered, cold, on 4G: ${name}`,
    figure: `${rounded(time(name))} ms`,
  }));
}
