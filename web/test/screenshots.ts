// Writes a picture of every example into web/screenshots, to be looked at:
// light and dark, wide and at 320 px; open, with problems, and closed.

import { test } from "node:test";

import { newPage } from "./support/browser.ts";
import { example, exampleNames } from "./support/cli.ts";
import { fillIn } from "./support/fill.ts";
import { choose, picture, textFile } from "./support/giving.ts";
import { engines, show } from "./support/host.ts";
import { newInbox } from "./support/inbox.ts";
import { exampleIn, fillInIn, wordOf } from "./support/languages.ts";
import { pictureOf } from "./support/picture.ts";
import { openPlayground } from "./support/playground.ts";
import { prompt } from "./support/prompt.ts";

const views = { light: ["light"], dark: ["dark"], "narrow-light": ["light", 320], "narrow-dark": ["dark", 320] };
const only = new RegExp(process.env.ONLY ?? "");

async function captureViews(page, name, shoot, wide = 680) {
  for (const [view, [colorScheme, width = wide]] of Object.entries(views)) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 900 });
    await shoot(`screenshots/${name}.${view}.png`);
  }
}

for (const name of exampleNames.filter((name) => only.test(name))) {
  for (const engine of engines) {
    test(`${name} (${engine})`, async (t) => {
      const form = await show(t, example(name), engine, { sandbox: false });
      const capture = (state) => captureViews(form.page, `${name}.${engine}.${state}`, (path) => form.element.screenshot({ path }));
      await capture("open");
      await fillIn(form, () => capture("problems"));
      await capture("answered");
    });
  }
}

// Named as de.decision and ar.inbox, at 320 px only.
for (const lang of ["de", "ar"]) {
  const context = { viewport: { width: 320, height: 700 }, locale: lang };
  for (const name of exampleNames.filter((name) => only.test(`${lang}.${name}`))) {
    test(`${name} in ${lang}`, async (t) => {
      const form = await show(t, exampleIn(lang, name), "none", { sandbox: false, context });
      const capture = (state) => form.element.screenshot({ path: `screenshots/${lang}.${name}.${state}.png` });
      await capture("open");
      await fillInIn(lang, form, () => capture("problems"));
      await capture("answered");
    });
  }
  if (only.test(`${lang}.inbox`)) {
    test(`the inbox in ${lang}`, async (t) => {
      const inbox = newInbox(t);
      await inbox.approve("--agent", "deploy-bot", "--tool", "Bash", "--subject", "./deploy staging/", "--chat", "7f3a", "--remember", "always", "--detail", "cd /src\n./deploy --force").url();
      await inbox.ask({ ...exampleIn(lang, "files"), fields: ["files", "secret", "data-source"].flatMap((name) => example(name).fields) }).url();
      const { form, page } = await inbox.tab(context);
      const capture = async (state) => {
        for (const width of [1100, 320]) {
          await page.setViewportSize({ width, height: 700 });
          await page.screenshot({ path: `screenshots/${lang}.inbox.${state}.${width}.png`, fullPage: true });
        }
      };
      await form.radio(wordOf(lang, "approval.always")).check();
      await capture("approval");
      await form.button(wordOf(lang, "widget.submit")).click();
      await form.element.locator("[type=file]").first().setInputFiles([picture, textFile("notes.txt", "x")]);
      await form.button(wordOf(lang, "widget.submit")).click();
      await capture("giving");
      for (const view of ["history", "grants"]) {
        await page.locator(`#views [value=${view}]`).click();
        await page.locator(`#${view} summary`).first().waitFor();
        await capture(view);
      }
    });
  }
}

if (only.test("giving")) {
  test("files, a secret and a request, in the inbox", async (t) => {
    const inbox = newInbox(t);
    await inbox.ask({ title: "More than words", fields: ["files", "secret", "data-source"].flatMap((name) => example(name).fields) }).url();
    const { form, page } = await inbox.tab();
    const capture = (state) => captureViews(page, `giving.${state}`, (path) => form.element.screenshot({ path }), 1000);
    await form.until("wasm");
    await page.waitForTimeout(600); // A form that has just opened ignores clicks.
    await choose(form, "Screenshots", { ...picture, buffer: await page.screenshot(), name: "Screenshot of the checkout page, with a long name.png" }, textFile("notes.txt", "x"));
    await form.element.getByLabel("Your publish token").fill("short");
    await form.submit();
    await capture("problems");
  });
}

if (only.test("inbox")) {
  test("inbox", async (t) => {
    const inbox = newInbox(t);
    const tab = await inbox.tab();
    const capture = (state) => captureViews(tab.page, `inbox.${state}`, (path) => tab.page.screenshot({ path, fullPage: true }), 1360);
    await inbox.ask(example("decision"), "--agent", "planner").url();
    await tab.form.radio("Redis").check();
    await tab.form.submit();
    await inbox.ask(example("decision"), "--agent", "planner", "--id", "queue").url();
    await inbox.approve(..."--agent deploy-bot --tool Bash --subject staging --chat 7f3a --remember always --detail".split(" "), "./deploy staging \\\n  --force").url();
    await inbox.ask(example("pushback")).url();
    await tab.form.element.getByText("Add a note").click();
    await tab.form.textbox("Note").fill("Whatever we already run");
    await capture("question");
    await inbox.run("inbox", "cancel", "queue").done;
    await tab.says("This request was cancelled");
    await capture("cancelled");
    await tab.row("Allow Bash?").click();
    await tab.form.radio("Always allow").check();
    await capture("approval");
    await tab.form.submit();
    await tab.says("Always allowed");
    for (const view of ["History", "Grants"]) {
      await tab.go(view);
      await tab.page.locator(`#${view.toLowerCase()} summary`).first().click();
      await capture(view.toLowerCase());
    }
  });
}

if (only.test("widget")) {
  test("the README's two forms, side by side", async (t) => {
    let halves = "";
    for (const [name, colorScheme, background] of [["decision", "light", "#fff"], ["pushback", "dark", "#121212"]]) {
      const form = await show(t, example(name), "none", { sandbox: false, context: { colorScheme, viewport: { width: 680, height: 900 } } });
      await form.page.locator("#composer").evaluate((box) => box.remove()); // Its border would be the last row of pixels.
      const png = await form.element.screenshot();
      halves += `<div style="padding:20px;align-content:center;background:${background}"><img style="display:block" src="data:image/png;base64,${png.toString("base64")}"></div>`;
    }
    const page = await newPage(t);
    await page.setContent(`<main style="display:inline-flex">${halves}</main>`);
    await page.locator("main").screenshot({ path: "screenshots/widget.png" });
  });
}

if (only.test("terminal")) {
  test("terminal", async (t) => {
    const terminal = await prompt(t, { columns: 100 });
    await terminal.send("askform inbox --in terminal");
    terminal.inbox.ask(example("pushback"), "--agent", "planner");
    await terminal.shows("1 waiting");
    terminal.inbox.approve("--agent", "deploy-bot", "--tool", "Bash", "--subject", "./deploy staging", "--cwd", "/src/billing");
    await terminal.shows("2 waiting");
    await terminal.press("y");
    await pictureOf(t, terminal, "screenshots/terminal.png");
  });
}

if (only.test("playground")) {
  test("playground", async (t) => {
    const site = await openPlayground(t);
    const { page } = site;
    const capture = async (state) => {
      await captureViews(page, `playground.${state}`, (path) => page.screenshot({ path, fullPage: state != "gallery" }), 1400);
      await page.setViewportSize({ width: 1400, height: 900 });
    };
    await site.pick("progress");
    await site.form.radio("Upload").check();
    await page.mouse.move(0, 0);
    await capture("open");
    await site.form.submit();
    await capture("answered");
    await site.tab("Embed");
    await site.code("inline", "Upload");
    await capture("embed");
    await site.pick("steps");
    for (const tab of ["AskUserQuestion", "Elicitation"]) {
      await site.tab(tab);
      await site.panel.getByRole("radio", { name: "CSV" }).check();
      await site.panel.getByRole("button", { name: "Submit" }).click();
      await capture(tab);
    }
    await site.pick("pushback");
    await site.tab("Text");
    await site.typed.fill("y");
    await site.editor.fill((await site.editor.inputValue()).replace("rationale", "rational").replace('"pushback"', '"pushback", "required": 3'));
    await capture("problems");
    await page.getByRole("link", { name: "Gallery" }).click();
    await page.locator("[data-engine=wasm]").first().waitFor();
    await capture("gallery");
  });
}
