// The inbox with 100,000 records, beside one with none.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";

import type { Browser } from "playwright-core";

import { binary, example, file, scratch } from "../test/support/cli.ts";
import { median, rounded, type Row } from "./figures.ts";
import { run } from "./run.ts";
import { launch } from "./site.ts";

const records = 100_000;
const rounds = 21;
const granted = ["approve", "--tool", "Bash", "--subject", "npm test", "--remember", "always", "--no-open"];

interface Inbox {
  home: string;
  url: string;
  /** Runs a command to its end, and gives what it printed. */
  command(...args: string[]): string;
}

/** An inbox that has a grant and an open question, and has answered each of the samples. */
async function prepare(samples: [args: string[], answers: object][]): Promise<Inbox> {
  const home = mkdtempSync(join(scratch, "inbox-"));
  const env = { ASKFORM_HOME: home, ASKFORM_NOTIFY: "off" };
  const command = (...args: string[]): string => {
    const { stdout, stderr } = spawnSync(binary, args, { env, encoding: "utf8" });
    return stdout + stderr;
  };
  const url = command("inbox", "--no-open").trim();
  for (const [args, answers] of [[granted, { choice: "always" }], ...samples] as typeof samples) {
    const asker = spawn(binary, args, { env });
    const ended = once(asker, "exit");
    await once(asker.stderr, "data");
    const [{ id }] = JSON.parse(command("inbox", "list")) as [{ id: string }];
    assert.ok(
      (
        await fetch(url.replace("?", "answer?"), {
          method: "POST",
          body: JSON.stringify({ id, reply: JSON.stringify(answers) }),
        })
      ).ok,
    );
    await ended;
  }
  command("ask", file(example("decision")), "--no-open", "--timeout", "0");
  return { home, url, command };
}

function timeCommand(inbox: Inbox, args: string[], printed: RegExp): number {
  const start = performance.now();
  assert.match(inbox.command(...args), printed);
  return performance.now() - start;
}

const timePage = `window.ready = new Promise((resolve) => {
  const shows = () => document.querySelector("#stage ask-form")?.shadowRoot?.querySelector("input");
  const look = () => shows() ? resolve(performance.now()) : setTimeout(look);
  look();
});
window.timeSearch = (text) => new Promise((resolve) => {
  const [search, records] = [document.getElementById("search"), document.getElementById("records")];
  const start = performance.now();
  search.value = text;
  search.dispatchEvent(new Event("input", { bubbles: true }));
  new MutationObserver((_, observer) => {
    if (records.ariaBusy) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve([performance.now() - start, records.childElementCount])));
  }).observe(records, { attributes: true });
});`;

/** Each with the rows that it finds in the long history. */
const searches = [
  ["A search on the page: one match", "ticket54321x", 1],
  ["The same: no match", "kubernetes", 0],
  ["The same: a word in 20,000 records, 25 rows drawn", "postgres", 25],
  ["The same: two letters, which the index cannot serve, and no match", "qß", 0],
] as const;

async function round(browser: Browser, inbox: Inbox, isFull: boolean): Promise<Record<string, number>> {
  const page = await browser.newPage();
  await page.addInitScript(timePage);
  await page.goto(inbox.url, { waitUntil: "commit" });
  const times: Record<string, number> = { "Page ready, with a form to answer": await page.evaluate<number>("ready") };
  await page.locator("[data-engine=wasm]").waitFor();
  await page.getByRole("button", { name: "History" }).click();
  await page.locator("#records:not([aria-busy]) > *").first().waitFor();
  for (const [name, text, matches] of searches) {
    const [time, rows] = await page.evaluate<[number, number]>(`timeSearch("${text}")`);
    assert.equal(rows, isFull ? matches : 0, text);
    times[name] = time;
  }
  await page.close();
  return {
    ...times,
    "`inbox history --search`: one match": timeCommand(
      inbox,
      ["inbox", "history", "--search", "ticket54321x"],
      isFull ? /copy-54321/ : /^\[\]/,
    ),
    "A granted `approve`": timeCommand(inbox, granted, /"grant"/),
    "`inbox list`": timeCommand(inbox, ["inbox", "list"], /job queue/),
  };
}

export async function inbox(): Promise<Row[]> {
  const call = (command: string): string[] => [
    "approve",
    "--no-open",
    "--tool",
    "Bash",
    "--subject",
    command,
    "--cwd",
    "/src/billing",
  ];
  const ask = (name: string): string[] => ["ask", file(example(name)), "--no-open", "--message", "For TICKET"];
  const [empty, full] = [
    await prepare([]),
    await prepare([
      [call("git push origin TICKET"), { choice: "once" }],
      [call("rm -rf dist/TICKET"), { choice: "deny", reason: "Keep the last build" }],
      [call("go test ./... -run TICKET"), { choice: "once" }],
      [ask("decision"), { queue: "Redis streams" }],
    ]),
  ];
  const store = join(full.home, "inbox.db");
  run("go", "run", "./web/bench/fill", store, `${records}`);
  const indexing = timeCommand(full, ["inbox", "history", "--search", `ticket${records - 1}x`], /copy-/);

  const browser = await launch();
  const [before, after]: Record<string, number>[][] = [[], []];
  for (let i = 0; i < rounds; i++) {
    before!.push(await round(browser, empty, false));
    after!.push(await round(browser, full, true));
  }
  await browser.close();
  const megabytes = statSync(store).size / 1e6;
  for (const { home } of [empty, full]) rmSync(home, { recursive: true }); // That ends its server.

  return [
    ...Object.keys(before![0]!).map((measure) => {
      const [few, many] = [before!, after!].map((all) => median(all.map((times) => times[measure]!))) as [
        number,
        number,
      ];
      const figure = `${rounded(few)} ms empty; ${rounded(many)} ms at ${rounded(records)} records; ` +
        `${(many / few).toFixed(1)} times`;
      return { measure, figure };
    }),
    {
      measure: "Indexing all of them, as at the first search after an upgrade",
      figure: `${rounded(indexing / 1000)} s; the store is ${rounded(megabytes)} MB`,
    },
  ];
}
