// The playground: its tabs and switches, and the gallery.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import axe from "axe-core";

import { newPage, serve } from "./support/browser.ts";
import { allExampleNames, askform, example, file, formOf, validate } from "./support/cli.ts";
import { picture } from "./support/giving.ts";
import { assets, siteFolder, widget } from "./support/host.ts";
import { openPlayground, siteURL, titled } from "./support/playground.ts";

const pretty = (form) => JSON.stringify(form, null, 2);
const asksSecret = (name) => example(name).fields.some(({ type }) => type == "secret");

const inASCII = (json) => json.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

test("every example opens on every tab, with what the command would write", async (t) => {
  const site = await openPlayground(t);
  const next = () => site.page.keyboard.press("ArrowRight");
  for (const name of allExampleNames) {
    const form = file(example(name));
    await site.pick(name);
    await site.shows(example(name).title);
    await site.page.locator("#widget-tab").focus();
    for (const to of ["askuser", "elicit", "text"]) {
      await next();
      const shown = await site.page.locator(`#${to}-panel:not([hidden]) pre`).textContent();
      if (asksSecret(name)) assert.match(shown, /only the inbox and the terminal can carry: ask this form with "askform ask"/);
      else assert.equal(shown.trim(), askform("render", form, "--to", to).trim());
    }
    await next();
    if (asksSecret(name)) {
      await site.panel.getByRole("alert").getByText("only the element can ask for a secret").waitFor();
      assert.deepEqual(await site.panel.locator("[id^=copy-]:enabled").evaluateAll((buttons) => buttons.map(({ id }) => id)), ["copy-element"]);
    } else {
      const linked = await site.code("linked", inASCII(example(name).title).replaceAll("'", "&#39;"));
      const instance = /instance-id=(\w+)/.exec(linked)[1];
      assert.equal(linked, inASCII(askform("render", form, "--assets", siteURL, "--instance-id", instance).trim()));
      const inline = askform("render", form).trim();
      assert.equal(await site.page.locator("#inline-code").inputValue(), inline.replaceAll(/id=(\w+)/.exec(inline)[1], instance), name);
    }
    await next();
  }
});

test("the gallery has every kind, and each form can be answered again", async (t) => {
  const page = await newPage(t);
  await page.goto(`${siteURL}gallery.html`);
  await page.locator("ask-form[data-engine=wasm]").nth(allExampleNames.length - 1).waitFor();
  const kinds = JSON.parse(readFileSync(join(siteFolder, "form.schema.json"), "utf8")).definitions.kindName.enum;
  assert.deepEqual([...new Set(await page.locator(".kinds .badge").allTextContents())].sort(), kinds);

  const exhibit = (name) => {
    const section = page.locator(`section:has([aria-label="Edit ${name}"])`);
    const responses = async () => JSON.parse(await section.locator(".outcome pre", { hasText: '"status"' }).textContent()).responses;
    return { ...widget(page, page, undefined, section.locator("ask-form")), responses, again: section.locator(".again") };
  };
  const decision = exhibit("decision");
  for (const queue of ["Redis streams", "Amazon SQS"]) {
    await decision.radio(queue).check();
    await decision.submit();
    assert.deepEqual(await decision.responses(), { queue });
    await decision.again.press("Enter");
    assert.ok(await decision.again.isHidden());
    assert.equal(await decision.element.locator(":checked").count(), 0);
    assert.equal(await decision.element.locator("input:focus").count(), 1);
  }

  const source = exhibit("data-source");
  await source.element.locator("select").first().selectOption("warehouse");
  await source.element.locator("select").last().selectOption("orders");
  await source.submit();
  assert.deepEqual(await source.responses(), { source: { connection: "warehouse", table: "orders" } });
  await source.again.click();
  assert.deepEqual(await source.element.locator("select").evaluateAll((lists) => lists.map(({ value }) => value)), ["", ""]);

  const files = exhibit("files");
  await page.evaluate(() => addEventListener("askform:response", ({ detail }) => (window.files = detail.files)));
  await files.element.locator("[type=file]").first().setInputFiles({ ...picture, name: "blank.png" });
  await files.element.getByText("Added blank.png").waitFor({ state: "attached" });
  await files.element.locator("[name=config]").fill("config/local.yaml");
  await files.submit();
  assert.equal((await files.responses()).screenshots[0].name, "blank.png");
  assert.equal(await page.evaluate(() => window.files.screenshots[0].text()), picture.buffer.toString());

  const secret = exhibit("secret");
  await secret.element.locator("[type=password]").fill("npm_Zq7hunter2x9Zq7hunter2x9");
  await secret.radio("Staging registry").check();
  await secret.submit();
  assert.deepEqual((await secret.responses()).token, { given: true });
});

test("the embed code works where it is pasted, and the downloads are the form and its page", async (t) => {
  const site = await openPlayground(t, siteURL, { permissions: ["clipboard-read", "clipboard-write"] });
  const form = { ...formOf({ id: "go", type: "boolean" }), title: `It's <b>"R&amp;D"</script> 😀 Ж` };
  await site.editor.fill(pretty(form));
  await site.shows(form.title);
  await site.tab("Embed");
  const address = site.page.getByLabel("Assets URL");
  await site.panel.getByText("This address works only on this computer").waitFor();
  await address.fill("cdn.example.com");
  await site.panel.getByText("begin with https://").waitFor();
  assert.ok(await site.page.locator("#copy-linked").isDisabled());
  await address.fill(assets);
  await site.code("linked", assets);

  const download = async (name) => {
    const [saved] = await Promise.all([site.page.waitForEvent("download"), site.press(name)]);
    return { name: saved.suggestedFilename(), text: readFileSync(await saved.path(), "utf8") };
  };
  assert.deepEqual(await download("Download the form"), { name: "it-s-b-r-amp-d-script-ж.json", text: pretty(form) });
  const { text } = await download("Download the page");
  assert.ok(text == askform("render", file(form), "--to", "page", "--instance-id", /instance-id=(\w+)/.exec(text)[1]).trim());

  // The second is copied in the same task as it is pasted, before the tab has followed the editor.
  const second = { ...formOf({ id: "also", type: "boolean" }), title: "Second" };
  const copied = async (name) => {
    await site.page.locator(`#${name}-status`).getByText("Copied.").waitFor();
    return site.page.evaluate(() => navigator.clipboard.readText());
  };
  let html;
  const elsewhere = await serve((_, response) => response.writeHead(200, { "Content-Type": "text/html; charset=windows-1252" }).end(html));
  const other = await newPage(t);
  const logged = [];
  other.on("console", (message) => message.type() == "log" && logged.push(message.args()[0].jsonValue()));
  await other.addInitScript(() => addEventListener("askform:response", ({ detail }) => (window.sent ??= []).push(detail.reply.answers)));
  const codes = [];
  for (const [name, engine] of [["inline", "none"], ["linked", "wasm"], ["element", "wasm"]]) {
    await site.editor.fill(pretty(form));
    await site.page.locator(`#${name}-status`).getByText("bytes").waitFor();
    await site.page.locator(`#copy-${name}`).click();
    const first = await copied(name);
    await site.editor.press("ControlOrMeta+a");
    await site.editor.evaluate((box, [text, name]) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
      document.getElementById(`copy-${name}`).click();
    }, [pretty(second), name]);
    await site.code(name, "Second");
    codes.push([first + (await copied(name)), engine]);
  }
  for (const [code, engine] of codes) {
    html = code;
    await other.goto(elsewhere);
    for (const [i, answer] of ["No", "Yes"].entries()) {
      const one = widget(other, other, undefined, other.locator("ask-form").nth(i));
      await one.until(engine);
      await one.radio(answer).check();
      await one.submit();
    }
    assert.deepEqual(await other.getByRole("heading").allTextContents(), [form.title, "Second"]);
    assert.deepEqual(await other.evaluate(() => window.sent), [{ go: "No" }, { also: "Yes" }]);
  }
  await other.evaluate(() => window.askform.validate("{}")); // Each listener has had its verdict by then.
  assert.deepEqual((await Promise.all(logged)).map(({ responses }) => responses), [{ go: "No" }, { also: "Yes" }]);

  await site.editor.fill("{");
  await site.panel.getByText("Mend them to get its code").waitFor();
  assert.deepEqual(await site.panel.getByRole("button").allTextContents(), ["Download the form"]);
});

test("the editor's list of completions is drawn over the widget", async (t) => {
  const site = await openPlayground(t);
  await site.editor.fill(`{"title": "T", "fields": [{"id": "a", "text": "A", "options": ["x", "y"], "type": "decision"}]}`);
  await site.shows("T");
  await site.page.keyboard.press("End");
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowLeft", ",", "Control+Space"]) await site.page.keyboard.press(key);
  await site.page.getByRole("listbox").waitFor();
  const covered = await site.page.locator(".cm-tooltip-autocomplete").evaluate((list) => {
    const stage = document.querySelector("#stage ask-form").shadowRoot.querySelector(".af-option").getBoundingClientRect();
    Object.assign(list.style, { left: `${stage.left}px`, top: `${stage.top}px` });
    return !list.contains(document.elementFromPoint(stage.left + 20, stage.top + 10));
  });
  assert.ok(!covered);
});

test("on a phone the widget is on the first screen, and the rest is a press away", async (t) => {
  const site = await openPlayground(t, siteURL, { viewport: { width: 320, height: 568 } });
  assert.ok((await site.form.element.boundingBox()).y < 200);
  await site.press("Forms");
  await site.pick("confirm");
  await site.shows(example("confirm").title);
  assert.ok((await site.form.element.boundingBox()).y < 200);
  assert.equal(await site.page.locator(":focus").textContent(), "Forms");
  await site.press("New");
  await site.editor.fill(titled("On a phone"));
  await site.page.getByRole("radio", { name: "Preview" }).check();
  await site.shows("On a phone");
});

test("each tab gives the verdict on its own answer, until the form changes", async (t) => {
  const site = await openPlayground(t);
  await site.form.radio("Amazon").check();
  await site.form.submit();
  const result = await site.result("answered");
  assert.deepEqual(result.responses, { queue: "Amazon SQS" });
  assert.deepEqual(result, validate(example("decision"), await site.outcome.locator("pre").first().textContent()));

  for (const tab of ["AskUserQuestion", "Elicitation"]) {
    await site.tab(tab);
    await site.unanswered();
    await site.panel.getByRole("button", { name: "Submit" }).click();
    await site.result("unanswered");
    await site.panel.getByRole("radio", { name: "Redis" }).check();
    await site.unanswered();
    await site.panel.getByRole("button", { name: "Submit" }).click();
    assert.deepEqual((await site.result("answered")).responses, { queue: "Redis streams" });
  }
  await site.tab("Text");
  await site.typed.fill("Kafka");
  assert.deepEqual(await site.result("invalid"), validate(example("decision"), "Kafka"));
  await site.typed.fill("y");
  assert.deepEqual((await site.result("answered")).responses, { queue: "A Postgres table" });

  await site.tab("Widget");
  assert.deepEqual(await site.result("answered"), result);
  await site.page.getByRole("button", { name: "Answer again" }).click();
  await site.unanswered();
  assert.equal(await site.form.state(), "open");

  await site.tab("Elicitation");
  assert.ok(await site.panel.getByRole("radio", { name: "Redis" }).isChecked());
  await site.editor.fill(pretty(example("decision")).replaceAll("Redis streams", "Kafka"));
  await site.unanswered();
  assert.ok(!(await site.panel.getByRole("radio", { name: "Kafka" }).isChecked()));
});

test("a typed reply stays, but answers a changed form only when the person says so", async (t) => {
  const site = await openPlayground(t);
  const form = (options) => pretty(formOf({ id: "a", type: "single_select", options }));
  await site.editor.fill(form(["Keep", "Delete"]));
  await site.tab("Text");
  await site.typed.fill("1");
  assert.deepEqual((await site.result("answered")).responses, { a: "Keep" });
  await site.editor.fill(form(["Delete", "Keep"]));
  await site.unanswered();
  await site.page.reload();
  await site.unanswered();
  await site.page.getByRole("button", { name: "Judge this reply" }).click();
  assert.deepEqual((await site.result("answered")).responses, { a: "Delete" });
});

test("a form's text stays text on every tab", async (t) => {
  const awkward = '<img src=x onerror=alert(1)> 100% "true"';
  const site = await openPlayground(t);
  await site.editor.fill(pretty(formOf({ id: "a", type: "single_select", text: awkward, options: [awkward, "b"] }, { id: "b", type: "text_input", text: awkward, default: awkward })));
  for (const tab of ["AskUserQuestion", "Elicitation"]) {
    await site.tab(tab);
    await site.panel.getByRole("radio", { name: awkward }).check();
    await site.panel.getByRole("button", { name: "Submit" }).click();
    assert.deepEqual((await site.result("answered")).responses, { a: awkward, b: awkward });
  }
  assert.equal(await site.panel.getByRole("textbox", { name: awkward, exact: true }).inputValue(), awkward);
  assert.equal(await site.page.locator("img").count(), 0);
});

test("the switches set the theme and the width, on both pages", async (t) => {
  const site = await openPlayground(t);
  const look = () => site.page.locator("ask-form").first().evaluate((host) => [getComputedStyle(host.shadowRoot.lastChild).backgroundColor, host.offsetWidth]);
  assert.equal((await look())[0], "rgb(255, 255, 255)");
  await site.page.getByRole("radio", { name: "Dark" }).check();
  await site.page.getByRole("radio", { name: "320 px" }).check();
  assert.deepEqual(await look(), ["rgb(29, 29, 27)", 320]);
  await site.page.goto(`${siteURL}gallery.html`);
  assert.deepEqual(await look(), ["rgb(29, 29, 27)", 320]);
});

for (const [colorScheme, width] of [["light", 1400], ["dark", 320]]) {
  test(`both pages pass axe-core, ${colorScheme} at ${width} px`, async (t) => {
    const site = await openPlayground(t, siteURL, { colorScheme, viewport: { width, height: 568 } });
    const { page } = site;
    const onPhone = (action) => width < 760 && action();
    // The forms themselves are audited in access.test.ts.
    const audit = async (state) => {
      if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
      const { violations, passes } = await page.evaluate(() => window.axe.run({ exclude: "ask-form" }, { resultTypes: ["violations"], rules: { "target-size": { enabled: true } } }));
      assert.deepEqual(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)), [], state);
      assert.ok(passes.some(({ id }) => id == "color-contrast"));
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, `${state} fits`);
    };
    await site.form.radio("Redis").check();
    await site.form.submit();
    await page.getByRole("button", { name: "Copy link" }).click();
    await audit("answered");
    await onPhone(() => site.press("Forms"));
    await site.pick("intake");
    for (const tab of ["AskUserQuestion", "Elicitation"]) {
      await site.tab(tab);
      await site.panel.getByRole("button", { name: "Submit" }).click();
      await site.panel.getByText("The payload").click();
      await audit(tab);
    }
    await site.tab("Embed");
    await site.code("linked", "invoice");
    await audit("embed");
    await site.tab("Text");
    await site.press("New");
    await site.editor.fill('{"titel": "T", "x": 1, }');
    await site.press("New");
    await onPhone(() => site.press("Forms"));
    await site.press("Remove Untitled form");
    await page.locator("#edits button:enabled", { hasText: "Untitled" }).click();
    await onPhone(() => site.press("Forms"));
    await site.press("Add a question");
    await audit("problems, kinds and edits");
    await site.editor.press("Control+End");
    await site.form.keys("ArrowLeft", "Control+Space");
    await page.getByRole("listbox").waitFor();
    await audit("completion");

    await page.goto(`${siteURL}gallery.html`);
    await page.locator("button", { hasText: "Switch to this" }).first().click();
    await page.locator("pre", { hasText: '"status": "answered"' }).waitFor();
    await audit("gallery");
  });
}
