// The tests of `make test-browsers`. Firefox and WebKitGTK speak different protocols, so
// each gives a Driver, and every click and key goes through the browser's own input.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";

import { serve } from "./browser.ts";
import { allExampleNames, example, file, validate } from "./cli.ts";
import { picture } from "./giving.ts";
import { assets, engines, fragment, serveFile, siteFolder } from "./host.ts";

export interface Part {
  click(): Promise<void>;
  type(text: string): Promise<void>;
  choose(path: string): Promise<void>;
}

export interface Driver {
  name: string;
  open(url: string): Promise<unknown>;
  value<T>(expression: string): Promise<T>;
  /** The element that an expression gives, if it gives one. */
  part(expression: string): Promise<Part | undefined>;
  screenshot(path: string): Promise<unknown>;
}

const host = 'document.querySelector("ask-form")';
const all = (selector: string): string => `[...${host}.shadowRoot.querySelectorAll(${JSON.stringify(selector)})]`;
const shown = (selector: string, condition = "true"): string => `${all(selector)}.find((e) => e.checkVisibility() && ${condition})`;
const button = (label: RegExp): string => shown("button", `${label}.test(e.textContent)`);

/** What to type, by the kind of box. */
const typed = [
  ["input[name]:has(~ * > [type=date])", "2027-03-15"],
  ["input[inputmode=email]", "ops@example.com"],
  ["input[inputmode]", "5"],
  ["input[name*=\".\"]:not([type])", "5"], // A request's field, which may want a number or any text.
  ["input[name]:not([type])", "billing"],
  ["[role=group] input:not([type])", "billing"],
  ["input[type=password]", "hunter2 x9"],
] as const;

let html = "";
const origin = await serve((request, response) => {
  if (request.url == "/") response.writeHead(200, { "Content-Type": "text/html; charset=utf-8" }).end(html);
  else if (request.url.includes(".wasm")) response.writeHead(404).end();
  else serveFile(request, response);
});

const has = (name: string, kind: string): boolean => example(name).fields.some(({ type }) => type == kind);

/** No fragment carries a secret. The gallery has its element, which runs on the rules where the module is missing. */
function codeOf(name: string, engine: string): string {
  if (!has(name, "secret")) return fragment(example(name), engine);
  const section = readFileSync(join(siteFolder, "gallery.html"), "utf8").split(`aria-label="Edit ${name}"`)[1];
  return `${/<ask-form.*?<\/ask-form>/s.exec(section)[0]}<script src="${engine == "wasm" ? assets : origin}/askform.js"></script>`;
}

export function testBrowser(driver: Driver): void {
  const until = async (expression: string): Promise<void> => {
    for (let tries = 0; !(await driver.value(`!!(${expression})`)); tries++) {
      assert.ok(tries < 1200, `never true: ${expression}`);
      await setTimeout(50);
    }
  };
  const click = async (expression: string): Promise<void> => (await driver.part(expression)).click();
  const state = (): Promise<string> => driver.value(`${host}.dataset.state`);
  const alerts = (): Promise<string> => driver.value(`${all("[role=alert]")}.map((e) => e.textContent).join(" ").trim()`);
  /** Acts on each element that an expression gives, until it gives none. */
  const each = async (expression: string, act: (part: Part) => Promise<void>): Promise<void> => {
    for (let part, count = 0; (part = await driver.part(expression)); count++) {
      assert.ok(count < 50, `the page does not take it: ${expression}`);
      await act(part);
    }
  };

  async function show(name: string, engine: string): Promise<void> {
    html = `<!doctype html><script>addEventListener("askform:response", (event) => (window.sent = event.detail))</script>${codeOf(name, engine)}`;
    await driver.open(`${origin}/`);
    await until(`${host}.dataset.engine == "${engine}" && ${all("button")}[0]`);
  }

  /** Answers every question, and gives the values that the controls held. */
  async function answer(): Promise<string[]> {
    for (let step = 0; (await state()) == "open"; step++) {
      assert.ok(step < 10, `the form does not close: ${await alerts()}`);
      await each(shown("fieldset:not(:has(fieldset)):not(:has(:checked)) input[name]:is([type=radio],[type=checkbox])"), (toggle) => toggle.click());
      for (const [selector, text] of typed) await each(shown(selector, "!e.value"), (field) => field.type(text));
      await click(button(/^(Submit|Next|Switch to this)$/));
    }
    return driver.value(`${all("[name]")}.filter((e) => /radio|checkbox/.test(e.type) ? e.checked && e.hasAttribute("value") : e.value).map((e) => e.value)`);
  }

  mkdirSync("screenshots", { recursive: true });
  for (const name of allExampleNames) {
    for (const engine of engines) {
      test(`${driver.name} answers ${name} (${engine})`, async () => {
        await show(name, engine);
        await driver.screenshot(`screenshots/${driver.name.split(" ")[0].toLowerCase()}.${name}.${engine}.png`);
        const result = async () => validate(example(name), await driver.value<string>("window.sent.text"));

        if (has(name, "file") && engine == "wasm") {
          const path = file("", "png");
          writeFileSync(path, picture.buffer);
          await (await driver.part(`${all("[type=file]")}[0]`)).choose(path);
          await until(`${all("[role=status]")}.some((e) => /^Added/.test(e.textContent))`);
        }
        const entered = await answer();
        const { status, responses, accepted, errors } = await result();
        if (has(name, "file") && engine == "none") {
          // An inline fragment carries no files, and the agent is told which are missing.
          assert.deepEqual(errors.map(({ field, code }) => [field, code]), [["screenshots", "required"]]);
        } else assert.equal(status, "answered", JSON.stringify(errors));
        if (has(name, "file") && engine == "wasm") assert.equal(await driver.value("window.sent.files.screenshots[0].size"), responses.screenshots[0].size);
        if (has(name, "secret")) assert.deepEqual([responses.token, await driver.value("window.sent.secrets.token")], [{ given: true }, "hunter2 x9"]);
        for (const value of entered) assert.ok(JSON.stringify(responses ?? accepted).includes(JSON.stringify(value).slice(1, -1)), `${value} is not in ${JSON.stringify(responses)}`);
      });
    }
  }

  for (const engine of engines) {
    test(`${driver.name} shows a hint, takes a number key and sends exactly what was entered (${engine})`, async () => {
      await show("intake", engine);
      await click(button(/^Submit$/));
      assert.match(await alerts(), /Choose an option/);
      await (await driver.part(`${host}.shadowRoot.activeElement`)).type("2");
      await click(shown("label", "/Europe/.test(e.textContent)"));
      await click(shown("[name=redact]"));
      await (await driver.part(shown("[name=first_run]"))).type("03/15/2027");
      await (await driver.part(shown("[name=notes]"))).type("Größe < 5");
      await click(button(/^Submit$/));
      assert.deepEqual(validate(example("intake"), await driver.value<string>("window.sent.text")).responses, {
        service: "billing-api",
        format: "Parquet",
        regions: ["Europe"],
        schedule: "Nightly",
        redact: "Yes",
        keep_days: 30,
        first_run: "2027-03-15",
        notes: "Größe < 5",
      });
    });
  }

  test(`${driver.name} styles the chat page's parts, and shows its stored reply`, async () => {
    await driver.open(`${assets}/askform-chat.html`);
    await until(`${host}?.dataset.engine == "wasm"`);
    assert.equal(await driver.value(`getComputedStyle(${button(/^Submit$/)}).borderRadius`), "20px");
    await answer();
    await driver.open(`${assets}/askform-chat.html`);
    await until(`${host}?.dataset.answers && ${host}.dataset.state == "answered"`);
    assert.deepEqual(await driver.value(`${all(":checked")}.map((e) => e.value)`), ["Staging"]);
  });

  test(`${driver.name} runs the playground, and keeps its edit`, async () => {
    const questions = `${host}?.shadowRoot && ${all("[part=question]")}.length`;
    await driver.open(`${assets}/index.html`);
    await until('document.querySelector("#verdict .badge")');
    for (const selector of ["#new", "#add", "#kinds button"]) await click(`document.querySelector("${selector}")`);
    await until(`(${questions}) == 2`);
    await driver.open(`${assets}/index.html`);
    await click('document.querySelector("#edits button")');
    await until(`(${questions}) == 2`);
    await click('document.querySelector("#embed-tab")');
    await until('document.querySelector("#inline-code").value.includes("Untitled form")');
    await driver.screenshot(`screenshots/${driver.name.split(" ")[0].toLowerCase()}.playground.png`);
  });
}
