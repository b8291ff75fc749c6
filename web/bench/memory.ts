// What mounted forms hold, what is left once they are removed, and what they do when idle.

import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";

import { askform, example, file } from "../test/support/cli.ts";
import { watchMemories } from "../test/support/memories.ts";
import { measured, rounded, type Row } from "./figures.ts";
import { launch, origin, publishPage } from "./site.ts";

const more = 10;
const idleSeconds = 5;

export async function memory(): Promise<Row[]> {
  const browser = await launch();
  const page = await browser.newPage();
  const memories = await watchMemories(page);
  await page.goto(publishPage("empty", `<script src="${origin}/askform.js"></script>`));
  const tab = await page.context().newCDPSession(page);
  await tab.send("Performance.enable");
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");

  /** In MB: the heaps of script, document and module; and all that the renderers have written to. */
  async function held(): Promise<{ heaps: number; module: number; process: number }> {
    const module = await memories.bytes();
    const { usedSize, embedderHeapUsedSize } = await tab.send("Runtime.getHeapUsage");
    const renderers = processInfo
      .filter(({ type }) => type == "renderer")
      .map(({ id }) => readFileSync(`/proc/${id}/status`, "utf8"));
    const anonymous = renderers.reduce((sum, status) => sum + Number(/RssAnon:\s*(\d+)/.exec(status)![1]) * 1024, 0);
    return { heaps: (usedSize + embedderHeapUsedSize + module) / 1e6, module: module / 1e6, process: anonymous / 1e6 };
  }
  async function mount(count: number): Promise<void> {
    const markup = askform("render", file(example("everything")), "--to", "widget", "--assets", origin);
    await page.evaluate((markup) => document.body.insertAdjacentHTML("beforeend", markup), markup.repeat(count));
    await page.waitForFunction(() => !document.querySelector("ask-form:not([data-engine=wasm])"));
    await setTimeout(2000);
  }
  const busy = async (): Promise<number> =>
    (await tab.send("Performance.getMetrics")).metrics.find(({ name }) => name == "ScriptDuration")!.value * 1000;

  const empty = await held();
  await mount(1);
  const one = await held();
  await mount(more);
  const many = await held();

  const before = await busy();
  await setTimeout(idleSeconds * 1000);
  const idle = (await busy()) - before;

  await page.evaluate(() => document.body.replaceChildren());
  await setTimeout(12_000);
  const left = await held();
  await browser.close();

  const row = (measure: string, to: typeof one, from: typeof one, count = 1): Row =>
    measured(
      measure,
      (to.heaps - from.heaps) / count,
      "MB",
      `${rounded((to.process - from.process) / count)} in the whole process`,
    );
  return [
    row("Memory: `everything.json`, with the module", one, empty),
    row("Memory: each further form", many, one, more),
    {
      measure: `Memory: left of ${more + 1} forms' ${rounded(many.heaps - empty.heaps)} MB, once removed`,
      figure: `${rounded(left.heaps - empty.heaps)} MB, ${rounded(left.module)} of it the module's; ` +
        `${rounded(left.process - empty.process)} in the whole process`,
    },
    measured(`Script time of ${more + 1} idle forms in ${idleSeconds} s`, idle, "ms"),
  ];
}
