// The aids to reading a review, and its later rounds.

import assert from "node:assert/strict";
import { test } from "node:test";

import { changedWords, revisions } from "../src/review/likeness.ts";
import { assertAccessible } from "./support/axe.ts";
import { newPage, serve } from "./support/browser.ts";
import { askform, file } from "./support/cli.ts";
import { diff, plan, reviewOf } from "./support/documents.ts";
import { fragment, show } from "./support/host.ts";
import { newInbox, until } from "./support/inbox.ts";

const wide = { viewport: { width: 1440, height: 900 } };
const lock = "\n--- a/go.sum\n+++ b/go.sum\n@@ -1 +1 @@\n-one\n+two\n";
const topOf = async (locator) => (await locator.boundingBox()).y;
const focusedText = (form) => form.element.evaluate((host) => host.shadowRoot.activeElement.textContent);
const line = (form, text) => form.element.locator("[data-af-line]", { hasText: new RegExp(text) });

test("a line is paired with the one that it has become, and only its changed words are marked", () => {
  assert.deepEqual(revisions(["gone", "limit := read(path)"], ["limit := load(path)", "other"]), [[1, 0]]);
  assert.deepEqual(changedWords("\ta := old name(x)", "\t\ta := new(x)"), [[[6, 14]], [[7, 10]]]);
  assert.deepEqual(changedWords("\ta", "\t\ta"), [[[0, 1]], [[0, 2]]]);
});

/** A page of its own, which scrolls, as a chat's frame does not. */
async function openPage(t, content) {
  const html = askform("render", file(reviewOf(content)), "--to", "page");
  const page = await newPage(t);
  await page.goto(await serve((_, response) => response.writeHead(200, { "Content-Type": "text/html" }).end(html)));
  await page.locator(".af-lead:focus").waitFor();
  return page;
}

test("a page opens at its title", async (t) => {
  const page = await openPage(t, plan(200));
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("folding a file from far within it, by its name or as viewed, goes on with the next", async (t) => {
  const page = await openPage(t, diff(600));
  const names = page.locator(".af-listing>summary");
  for (const [i, control] of [names.first(), page.getByRole("checkbox").nth(1)].entries()) {
    await page.locator("[data-af-line]", { hasText: `value${i}_60 ` }).scrollIntoViewIfNeeded();
    const { x, y } = await control.boundingBox();
    assert.ok(y >= 0 && y < 20, "it has stayed at the top");
    await page.mouse.click(x + 8, y + 8);
    const next = await topOf(names.nth(i + 1));
    assert.ok(next > 0 && next < 100, `the next file is at ${next}`);
  }
});

test("a diff in the inbox is read by keys, and its comments outlast its withdrawal", async (t) => {
  const inbox = newInbox(t);
  const asker = inbox.ask(reviewOf(diff(300) + lock));
  const { page, form } = await inbox.tab({ ...wide, permissions: ["clipboard-read"] });
  const row = (name) => form.element.getByRole("navigation").getByRole("button", { name });
  await form.element.locator(".af-lead:focus").waitFor();
  assert.match(await form.element.locator("details:not([open])", { hasText: "go.sum" }).innerText(), /Lock file/);
  assert.equal(await topOf(line(form, "value0_1 ")), await topOf(line(form, "value0_2 ")), "they are side by side");
  assert.deepEqual(await line(form, "value0_2 ").locator("mark").allTextContents(), ["value0_2", "2"]);

  await form.keys("Alt+ArrowDown", "Alt+ArrowDown");
  assert.match(await focusedText(form), /^-\tvalue0_4 /);
  await page.keyboard.type("Why?");
  await form.keys("Escape", "Alt+Enter");
  assert.match(await focusedText(form), /^pkg\/file1.go/);
  await form.keys("Alt+Shift+ArrowDown");
  await row("pkg/file2.go +32 −32").and(page.locator("[aria-current]")).waitFor();
  await form.keys("Escape");
  assert.ok(await form.hasFocus(form.radio("Request changes")));
  for (const aid of [row("pkg/file2.go"), form.element.locator(".af-stepper button").last()]) {
    await aid.press("Escape");
    assert.ok(await form.hasFocus(form.radio("Request changes")));
  }

  await until("the draft is saved", async () => (await inbox.draft()).includes('"viewed":["pkg/file0.go"]'));
  await page.reload();
  assert.equal(await row("pkg/file0.go").getAttribute("aria-description"), "Comments: 1, Viewed");
  await form.element.locator(".af-lead:focus").waitFor();
  await form.keys("Alt+PageDown", "End", "!");
  await assertAccessible(form.element);
  await asker.kill("SIGINT");
  await page.getByRole("button", { name: "Copy the comments" }).click();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(copied, "Comment on line 204 of pkg/file0.go (removed): Why?!");
});

test("on a phone, in Arabic, a drawer leads to a file, which takes a comment and a suggestion", async (t) => {
  const phone = { viewport: { width: 390, height: 800 }, hasTouch: true, colorScheme: "dark" };
  const content = diff(200).replace("value1_2 ", "value1_2\u00a0");
  const form = await show(t, { ...reviewOf(content), lang: "ar" }, "wasm", { context: phone, sandbox: false });
  await form.button("الملفات").last().tap();
  await assertAccessible(form.element);
  await form.element.getByRole("dialog").getByRole("button", { name: "pkg/file1.go" }).tap();
  await form.button(/^تعليق على pkg\/file1.go/).tap();
  await form.page.keyboard.type("Split it");
  await line(form, "value1_1 ").tap();
  await form.element.locator("[data-af-current] .af-repeats").nth(1).tap();
  await form.button("اقتراح تعديل").tap();
  await form.page.keyboard.type(" // kept");
  await assertAccessible(form.element);
  assert.ok(await form.frame.evaluate(() => document.documentElement.scrollWidth <= 390));
  await form.element.locator("[value=request_changes]").check();
  await form.element.locator(".af-submit").tap();
  const [whole, suggested] = (await form.responses()).r.comments;
  assert.deepEqual(whole, { line: 104, whole_file: true, text: "Split it", path: "pkg/file1.go" });
  assert.equal(suggested.suggestion, `${content.split("\n")[106].slice(1)} // kept`);
});

test("a revised plan shows its changes and the earlier comments, and sends only one on request", async (t) => {
  const before = plan(60);
  const revised = reviewOf(before.replace("2** of the export to the worker", "2** of the export to a queue"));
  const comments = [{ line: 23, text: "Use a queue" }, { line: 47, text: "Who changes it?" }];
  revised.fields[0].previous = { content: before, comments };
  const form = await show(t, revised, "wasm", { sandbox: false });
  const earlier = (text) => form.element.locator(".af-earlier", { hasText: text });
  assert.match(await form.text(), /as the agent reports it[^]*part 1/, "what the agent calls unchanged is not hidden");
  assert.deepEqual(await form.element.locator(".af-revised mark").allTextContents(), ["a queue"]);
  assert.deepEqual(await form.element.locator(".af-earlier i").allTextContents(), ["Changed", "Untouched"]);

  await form.button("What has changed").click();
  assert.match(await form.text(), /approval covers the whole/);
  assert.doesNotMatch(await form.text(), /part 1/);
  await assertAccessible(form.element);
  await form.button("Outline").first().click();
  await form.button("Stage 1").click();
  assert.match(await form.text(), /part 1/);

  await earlier("Who changes it?").getByRole("button").click();
  await form.radio("Request changes").check();
  await form.submit();
  const { r } = await form.responses();
  assert.deepEqual(r.comments, [{ line: 47, text: "Who changes it?", quote: "- [ ] Change it" }]);
});

test("a revised diff marks its new words, and lists the files that have earlier comments", async (t) => {
  const before = diff(200);
  const revised = reviewOf(before.replace("value0_2 ", "renamed "));
  revised.fields[0].previous = { content: before, comments: [{ line: 107, text: "Why?" }] };
  const { element } = await show(t, revised, "wasm", { context: wide, sandbox: false });
  const row = (name) => element.getByRole("navigation").getByRole("button", { name });
  assert.deepEqual(await element.locator(".af-since").allTextContents(), ["renamed"]);
  assert.ok((await topOf(element.locator(".af-former"))) < (await topOf(element.locator(".af-revised"))));
  assert.equal(await row("pkg/file0.go").getAttribute("aria-description"), "Changed");
  assert.equal(await row("pkg/file1.go").getAttribute("aria-description"), "Earlier comment");
  assert.ok(await row("pkg/file1.go").locator(".af-tally").isVisible());
});

test("an inline fragment carries none of the aids", () => {
  assert.doesNotMatch(fragment(reviewOf(diff(200) + lock), "none"), /Viewed|Lock file|IntersectionObserver/);
});
