// The person's whole wait in a chat: a stand-in model types the decision's widget_code into the
// mock shell, and the clock runs from its first token until the form can be answered.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, extname, join } from "node:path";
import { gzipSync } from "node:zlib";

import { decodeGenerator, encode } from "gpt-tokenizer/encoding/o200k_base";
import type { BrowserContext } from "playwright-core";

import { askform, example, file, repository } from "../test/support/cli.ts";
import { policies, shell } from "../test/support/shell.ts";
import { median, rounded, type Row } from "./figures.ts";
import { mobile, throttle, watchForRadio } from "./first-answer.ts";
import { adaptiveCard, survey } from "./peers/typed.ts";
import { launch, types } from "./site.ts";

const tokensPerSecond = 70;
const rounds = Number(process.env.ROUNDS ?? 3);

async function listen(handler: RequestListener): Promise<string> {
  const server = createServer(handler);
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening).unref());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** As a CDN serves exact versions: compressed, to any origin, and to be kept for good. */
async function startCDN(): Promise<{ origin: string; requests: string[] }> {
  const peers = [
    "survey-core/survey.core.min.js",
    "survey-core/survey-core.fontless.min.css",
    "survey-js-ui/survey-js-ui.min.js",
    "adaptivecards/dist/adaptivecards.min.js",
    "adaptivecards/dist/adaptivecards.css",
  ];
  const paths = ["dist/askform.js", "dist/askform.wasm.gz", ...peers.map((path) => `bench/node_modules/${path}`)];
  const files = new Map<string, Buffer>();
  for (const path of paths) {
    const content = readFileSync(join(repository, "web", path));
    files.set(basename(path), path.endsWith(".gz") ? content : gzipSync(content, { level: 9 }));
  }
  const requests: string[] = [];
  const origin = await listen((request, response) => {
    const name = basename(new URL(request.url!, "http://x").pathname);
    requests.push(name);
    response.writeHead(200, {
      "Content-Type": types[extname(name)]!,
      "Access-Control-Allow-Origin": "*",
      "Cache-Control": "public, max-age=31536000, immutable",
      ...(name.endsWith(".gz") ? {} : { "Content-Encoding": "gzip" }),
    });
    response.end(files.get(name));
  });
  return { origin, requests };
}

/** What the model types, by each route that loads a script. Addresses are as long as a CDN's. */
function routes(cdn: string): Map<string, string> {
  const decision = example("decision");
  const linked = askform("render", file(decision), "--assets", `${cdn}/gh/owner/askform@v0.1.0/web/dist`).trim();
  // As Frame in package output has it.
  const written = `<ask-form><xmp hidden>${JSON.stringify(decision)}</xmp>If no form shows, answer in the chat.`;
  return new Map([
    ["linked", linked],
    ["by the skill", linked.replace(/<ask-form.*(?=<\/ask-form>)/s, () => written)],
    ["SurveyJS", survey(decision, cdn)],
    ["Adaptive Cards", adaptiveCard(decision, cdn)],
  ]);
}

/** In seconds: from the first token, and from the last. */
type Wait = Record<"whole" | "after", number>;

/** Runs in the shell. A token that is due is typed at once, so that a slow frame delays no later one. */
const model = `async (tokens) => {
  const start = performance.now();
  const dueAt = (count) => start + (count * 1000) / ${tokensPerSecond};
  let typed = "";
  for (const [i, token] of tokens.entries()) {
    const early = dueAt(i + 1) - performance.now();
    if (early > 0) await new Promise((due) => setTimeout(due, early));
    stream((typed += token));
  }
  void inject(typed, "newer");
  const { laidOut } = await answerable;
  return { whole: (laidOut - start) / 1000, after: (laidOut - dueAt(tokens.length)) / 1000 };
}`;

async function type(context: BrowserContext, url: string, code: string, network?: typeof mobile): Promise<Wait> {
  const page = await context.newPage();
  await page.addInitScript(watchForRadio);
  await page.goto(url);
  await throttle(page, network);
  const wait = await page.evaluate<Wait>(`(${model})(${JSON.stringify([...decodeGenerator(encode(code))])})`);
  assert.ok((await page.locator("input[type=radio]").count()) >= 3);
  await page.close();
  return wait;
}

export async function wait(): Promise<Row[]> {
  const cdn = await startCDN();
  const headers = { "Content-Type": "text/html", "Content-Security-Policy": policies.claude(cdn.origin) };
  const url = await listen((_, response) => response.writeHead(200, headers).end(shell("newer")));
  const browser = await launch();
  const rowOf = (route: string, code: string, { whole, after }: Wait, beside = ""): Row => ({
    measure: `The whole wait for the decision: ${route}`,
    figure: `${rounded(whole)} s; ${rounded(encode(code).length)} tokens, then ${rounded(after * 1000)} ms${beside}`,
  });

  // It takes nearly a minute, and neither network nor cache can matter to it, so it is typed once.
  const inlineCode = askform("render", file(example("decision"))).trim();
  assert.doesNotMatch(inlineCode, /<link|<script src/);
  const inline = await type(await browser.newContext(), url, inlineCode);
  const rows = [rowOf("inline, on any network", inlineCode, inline)];

  for (const [networkName, network] of [
    ["loopback", undefined],
    ["4G", mobile],
  ] as const) {
    for (const [route, code] of routes(cdn.origin)) {
      const waits = { cold: [] as Wait[], warm: [] as Wait[] };
      for (let round = 0; round < rounds; round++) {
        const context = await browser.newContext();
        waits.cold.push(await type(context, url, code, network));
        cdn.requests.length = 0;
        waits.warm.push(await type(context, url, code, network));
        assert.deepEqual(cdn.requests, [], `${route} is cached`);
        await context.close();
      }
      for (const [cache, all] of Object.entries(waits)) {
        const middle = { whole: median(all.map(({ whole }) => whole)), after: median(all.map(({ after }) => after)) };
        const beside = `; ${(inline.whole / middle.whole).toFixed(1)} times as quick as inline`;
        rows.push(rowOf(`${route}, ${networkName}, ${cache}`, code, middle, beside));
      }
    }
  }
  await browser.close();
  return rows;
}
