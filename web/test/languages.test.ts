// Forms, the inbox and the terminal in other languages.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assertAccessible } from "./support/axe.ts";
import { allExampleNames, binary, example, exampleNames, formOf, validate } from "./support/cli.ts";
import { picture } from "./support/giving.ts";
import { engines, fragment, onBothEngines, show } from "./support/host.ts";
import { newInbox, until } from "./support/inbox.ts";
import { exampleIn, fillInIn, noEnglish, wordOf } from "./support/languages.ts";
import { prompt } from "./support/prompt.ts";

const phone = { width: 320, height: 700 };

/** Nothing may stand beyond either edge, but for code and tables, which scroll. */
async function assertFits(element, about) {
  const beyond = await element.evaluate((root) => {
    const all = [...(root.shadowRoot ?? root).querySelectorAll("*")];
    const scrollers = all.filter((node) => getComputedStyle(node).overflowX != "visible");
    const nodes = all.filter((node) => node.checkVisibility() && !scrollers.some((scroller) => scroller.contains(node.parentNode)));
    const outside = nodes.filter((node) => node.getBoundingClientRect().left < -1.5 || node.getBoundingClientRect().right > innerWidth + 1.5);
    return [...(document.documentElement.scrollWidth > innerWidth ? ["the page"] : []), ...outside.map((node) => node.outerHTML.slice(0, 100))];
  });
  assert.deepEqual(beyond, [], about);
}

async function audit(element, about) {
  await assertAccessible(element, about);
  await assertFits(element, about);
}

const languageOf = (form) => form.element.evaluate(({ shadowRoot }) => [shadowRoot.lastChild.lang, shadowRoot.lastChild.dir]);

for (const [lang, dir] of [["de", "ltr"], ["ar", "rtl"]]) {
  // Both engines draw the same card, as access.test.ts shows.
  for (const [name, engine] of [...exampleNames.map((name) => [name, "none"]), ["everything", "wasm"]]) {
    test(`${name} passes axe and fits 320 px in ${lang} (${engine})`, async (t) => {
      const form = await show(t, exampleIn(lang, name), engine, { sandbox: false, context: { viewport: phone } });
      assert.deepEqual(await languageOf(form), [lang, dir]);
      await audit(form.element, "open");
      await fillInIn(lang, form, () => audit(form.element, "with problems"));
      assert.equal((await form.result()).status, "answered");
      await audit(form.element, "answered");
    });
  }

  for (const name of allExampleNames.filter((name) => !exampleNames.includes(name))) {
    test(`${name} passes axe and fits 320 px in ${lang}, with the inbox around it`, async (t) => {
      const inbox = newInbox(t);
      const { form, page } = await inbox.tab({ url: await inbox.ask(exampleIn(lang, name)).url(), locale: lang, viewport: phone });
      await form.until("wasm");
      assert.deepEqual(await page.evaluate(() => [document.documentElement.lang, document.documentElement.dir || "ltr"]), [lang, dir]);
      await form.button(wordOf(lang, "widget.submit")).click();
      await form.element.getByRole("alert").first().waitFor();
      await audit(form.element, "the form");
      await audit(page.locator("html"), "the page");
    });
  }
}

/** The words in plain letters that a node shows or names a part by, in its shadow roots too. Times, ids and paths are not askform's words. */
const englishIn = (element) =>
  element.evaluate((root) => {
    const texts = [];
    const nodes = [root];
    for (const node of nodes) {
      if (node.nodeType == Node.TEXT_NODE) texts.push(node.data);
      if (node.matches?.("style,script,template,noscript,time,.id,.project,[role=listbox]>*,textarea[readonly]")) continue;
      for (const name of ["aria-label", "placeholder", "alt", "title"]) texts.push(node.getAttribute?.(name) ?? "");
      nodes.push(...(node.shadowRoot ?? node).childNodes);
    }
    return texts.filter((text) => /[A-Za-z]/.test(text.replace("[x]", "")));
  });

const [submit, decline] = ["Šûƀɱîţ", "Đéçĺîñé"];

for (const engine of engines) {
  test(`no English is left in the widget (${engine})`, async (t) => {
    const whole = noEnglish();
    const form = await show(t, { ...whole, fields: whole.fields.filter(({ type }) => type != "secret") }, engine, { sandbox: false });
    await form.element.getByRole("searchbox").fill("1");
    await form.element.getByText("δεύτερη").click();
    await form.page.keyboard.type("ω");
    await form.textbox("Πόσα;").fill("1,250");
    await form.button(submit).click();
    assert.ok((await form.problems()).length > 8);
    assert.deepEqual(await englishIn(form.element), []);
    await form.button(decline).click();
    assert.equal(await form.state(), "declined");
    assert.deepEqual(await englishIn(form.element), []);
  });
}

test("no English is left in the inbox", async (t) => {
  const inbox = newInbox(t);
  const url = await inbox.ask(noEnglish(), "--id", "1").url();
  await inbox.approve("--tool", "Σφυρί", "--subject", "καρφί", "--chat", "7", "--cwd", "/", "--remember", "always", "--detail", "α\n\n\n\n\nβ").url();
  const tab = await inbox.tab({ url, locale: "en-XA" });
  const { page, form } = tab;
  const look = async (about) => assert.deepEqual(await englishIn(page.locator("html")), [], about);

  await tab.row("Όλα τα είδη").click();
  await form.element.locator("[type=file]").setInputFiles([{ ...picture, name: "α.δ" }, { ...picture, name: "β.γ" }]);
  await form.element.getByText("Àđđéđ α.δ.").waitFor({ state: "attached" });
  await form.button(submit).click();
  await look("a form with problems");
  await form.button(decline).click();
  await page.locator("#last summary").waitFor();
  await form.radio("Àĺŵàýš àĺĺöŵ").check();
  await look("an approval");
  await form.button(submit).click();
  await page.locator("#empty").waitFor();
  for (const view of ["history", "grants"]) {
    await page.locator(`#views [value=${view}]`).click();
    await page.locator(`#${view} summary`).first().click();
    if (view == "history") await page.locator("#records ask-form[data-state=answered]").waitFor();
    await look(view);
  }
});

test("the inbox's frame and an approval follow the browser, and a form keeps its own language", async (t) => {
  const inbox = newInbox(t);
  const approval = inbox.approve("--tool", "Bash", "--subject", "make deploy", "--chat", "7");
  const url = await approval.url();
  await inbox.ask(example("decision")).url();
  const tab = await inbox.tab({ url, locale: "de-AT" });
  await tab.says("Verlauf");
  await tab.row("Bash erlauben?").click();
  await tab.form.radio("Einmal erlauben").check();
  await tab.form.button("Senden").click();
  assert.equal((await approval.done).code, 0);
  await tab.form.button("Submit").waitFor();
  assert.ok(await tab.form.element.evaluate(({ shadowRoot }) => shadowRoot.lastChild.matches(":lang(en)")));

  const english = await inbox.tab({ url });
  await english.go("History");
  await english.page.locator("#records summary", { hasText: "Allow Bash?" }).click();
  await english.page.locator("#records ask-form[data-state=answered]").getByText("Allow once").waitFor();
});

test("in an Arabic inbox the left arrow goes on, and a command still runs from the left", async (t) => {
  const inbox = newInbox(t);
  const url = await inbox.approve("--tool", "Bash", "--subject", "./deploy --to staging/").url();
  await inbox.ask(example("decision")).url();
  const { page, waiting } = await inbox.tab({ url, locale: "ar", viewport: phone });
  await waiting(2);
  assert.equal(await page.locator(".call pre").last().evaluate((node) => getComputedStyle(node).direction), "ltr");
  const rows = page.locator("#queue button");
  await rows.first().press("ArrowLeft");
  assert.ok(await rows.last().evaluate((node) => node == document.activeElement));
  await audit(page.locator("html"), "the page");
});

onBothEngines("in an Arabic form, a diff keeps to the left", exampleIn("ar", "diff"), async (form) => {
  const line = form.element.getByText("return nil").first();
  assert.deepEqual(await line.evaluate((node) => ["direction", "textAlign"].map((name) => getComputedStyle(node)[name])), ["ltr", "start"]);
});

for (const [lang, cases] of Object.entries({
  de: { "1.250": /1250 oder 1,25 /, "-1．125": /-1125 oder -1,125 /, "0,25": /mindestens 0,5 /, "x": /eine Zahl/, "1,250": 1.25, "2.5": 2.5, "1.250,5": 1250.5 },
  es: { "1,125": /1125 o 1,1250\./, "1.125": /1125 o 1,1250\./, "1,1250": 1.125, "0.750": 0.75 },
})) {
  const definition = { ...formOf({ id: "n", type: "number", minimum: 0.5, default: 1.125 }, { id: "b", type: "boolean" }), lang };
  onBothEngines(`a number is read by the habit of ${lang}`, definition, async (form) => {
    const field = form.textbox("Question n");
    assert.equal(validate(definition, JSON.stringify({ n: await field.inputValue(), b: "No" })).responses.n, 1.125, "the default reads back");
    await form.button(wordOf(lang, "widget.submit")).click();
    for (const [typed, want] of Object.entries(cases)) {
      await field.fill(typed);
      await field.press("Enter");
      const hints = (await form.problems()).slice(0, -1);
      const { errors, responses } = validate(definition, JSON.stringify({ n: typed, b: "No" }));
      assert.deepEqual(hints, errors?.map(({ hint }) => hint) ?? [], typed);
      if (typeof want == "number") assert.equal(responses.n, want);
      else assert.match(hints[0], want);
    }
    await form.element.getByRole("radio").first().check();
    await form.button(wordOf(lang, "widget.submit")).click();
    assert.deepEqual(await form.responses(), { n: Object.values(cases).at(-1), b: "Yes" });
  });
}

test("an inline fragment has only the words that it uses", () => {
  const code = fragment(exampleIn("de", "decision"), "none");
  assert.ok(code.includes("Senden") && code.includes("Empfohlen"));
  for (const unused of ["Submit", "Enviar", wordOf("de", "script.send_again"), wordOf("de", "ranking.keep"), wordOf("de", "hint.number")]) assert.ok(!code.includes(unused), unused);
});

test("line by line, a terminal asks and reads in the form's language", async (t) => {
  const terminal = await prompt(t, { env: { ACCESSIBLE: "1" } });
  const done = await terminal.ask({ ...formOf({ id: "b", type: "boolean" }, { id: "d", type: "date" }), lang: "de" });
  await terminal.shows("Frage 1 von 2");
  await terminal.send("nein");
  await terminal.shows("Frage 2 von 2");
  await terminal.send("3. März 2027");
  await terminal.shows("`senden`");
  await terminal.send("senden");
  assert.deepEqual((await done()).responses, { b: "No", d: "2027-03-03" });
});

test("no English is left in the terminal's inbox, whose frame follows the locale", async (t) => {
  const terminal = await prompt(t, { columns: 120, rows: 50 });
  await terminal.send("clear; LANG=en_XA askform inbox --in terminal");
  await terminal.shows("Ñöţĥîñĝ îš ŵàîţîñĝ");
  // An agent's folder is named beside it, and the root has no name.
  const approval = terminal.inbox.start("/bin/sh", ["-c", `cd /; exec "$0" approve --no-open --tool Σφυρί --subject καρφί --chat 7`, binary]);
  assert.doesNotMatch(await terminal.shows("Àĺĺöŵ öñçé"), /[A-Za-z]/);
  await terminal.press("1");
  await until("it is allowed", async () => (await terminal.press("Enter"), approval.child.exitCode == 0));
  assert.doesNotMatch(await terminal.shows("Àĺĺöŵéđ öñçé"), /[A-Za-z]/);
});
