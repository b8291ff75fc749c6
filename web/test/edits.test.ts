// The playground never loses an edit.

import assert from "node:assert/strict";
import { test } from "node:test";

import puppeteer from "puppeteer-core";

import { chromiumOptions } from "./support/chromium.ts";
import { openPlayground, playgroundIn, siteURL, titled, widePage } from "./support/playground.ts";

const anotherTab = async (site, url) => playgroundIn(await site.page.context().newPage(), url);

test("an edit outlasts another form, a reload and the Back button", async (t) => {
  const site = await openPlayground(t);
  await site.editor.fill(`${titled("Mine")} broken`);
  await site.page.reload();
  await site.page.getByText("1 problem").waitFor();
  await site.editor.fill(titled("Mine"));
  await site.pick("decision");
  await site.shows("Choose a job queue");
  await site.page.goBack();
  await site.shows("Mine");

  await site.pick("decision");
  await site.shows("Choose a job queue");
  await site.editor.fill(titled("Second"));
  await site.press("Mine decision, edited");
  await site.shows("Mine");
  await site.press("Second decision, edited (2)");
  await site.shows("Second");
});

// Playwright switches that cache off, and cannot follow a page out of it.
test("a page from the back/forward cache writes over no later edit", async (t) => {
  const { executablePath, args } = chromiumOptions();
  const browser = await puppeteer.launch({ executablePath, args: [...args, "--no-sandbox"], defaultViewport: { width: 1400, height: 900 } });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const follow = (selector) => Promise.all([page.waitForNavigation(), page.click(selector)]);
  const edits = () => page.$$eval("#edits small", (names) => names.map((name) => name.textContent));
  await page.goto(siteURL);
  await page.waitForSelector("#verdict .badge");
  await page.evaluate("window.cached = true");
  await follow("[href='gallery.html']");
  await follow("[aria-label='Edit pushback']");
  await page.waitForSelector("#verdict .badge");
  await page.type("#editor", "mine");
  for (let i = 0; i < 3; i++) await page.goBack();
  assert.equal(await page.evaluate("window.cached"), true);
  assert.deepEqual(await edits(), ["pushback, edited"]);

  await page.type("#editor", " ");
  await page.reload();
  await page.waitForSelector("#verdict .badge");
  assert.deepEqual(await edits(), ["decision, edited", "pushback, edited"]);
  await page.click("#edits li:last-child button");
  assert.match(await page.$eval("#editor", (editor) => editor.textContent), /^mine/);
});

test("edits outlast their tab, under their titles, and a removal can be undone", async (t) => {
  const first = await openPlayground(t);
  await first.press("New");
  await first.shows("Untitled form");
  await first.editor.fill(titled("<b>One</b>"));
  await first.press("New");
  await first.editor.fill('{"title": "Two", broken');
  const site = await anotherTab(first);
  await first.page.close();
  assert.deepEqual(await site.edits(), ["Two New form (2)", "<b>One</b> New form"]);

  await site.press("<b>One</b> New form");
  await site.page.getByRole("button", { name: "Remove <b>One</b>" }).press("Enter");
  await site.shows("Choose a job queue");
  await site.press("Remove Two");
  await site.page.getByRole("button", { name: "Undo removing <b>One</b>" }).press("Enter");
  await site.shows("<b>One</b>");
  assert.equal(await site.page.locator(":focus").getAttribute("aria-label"), "Remove <b>One</b>");
  await site.page.reload();
  await site.started();
  assert.deepEqual(await site.edits(), ["<b>One</b> New form"]);
});

test("going back to a removed edit does not bring it back, and Undo still does", async (t) => {
  const site = await openPlayground(t);
  for (const reload of [false, true]) {
    await site.editor.fill(titled("Gone"));
    await site.page.waitForURL(/#form=/);
    await site.pick("pushback");
    await site.press("Remove Gone");
    if (reload) await site.page.reload();
    await site.page.goBack();
    await site.notice.getByText("has been removed").waitFor();
    await site.shows("Choose a job queue");
    assert.deepEqual(await site.edits(), ["Gone Removed"]);
    assert.doesNotMatch(await site.page.evaluate(() => JSON.stringify(localStorage)), /Gone/);
    if (!reload) await site.page.reload();
    await site.started();
  }
  await site.press("Undo removing Gone");
  await site.shows("Gone");
});

test("two tabs share an edit, and one that has missed a change keeps both texts", async (t) => {
  const a = await openPlayground(t);
  await a.page.context().addInitScript(() => addEventListener("storage", (event) => window.asleep && event.stopImmediatePropagation()));
  await a.editor.fill(titled("Shared"));
  await a.page.waitForURL(/#form=/);
  const b = await anotherTab(a, a.page.url());
  await b.shows("Shared");
  await b.editor.fill(titled("From b"));
  await a.shows("From b");

  await b.page.evaluate(() => (window.asleep = true));
  await a.editor.fill(titled("Only in a"));
  await b.page.waitForFunction(() => JSON.stringify(localStorage).includes("Only in a"));
  await b.editor.fill(titled("Only in b"));
  await b.notice.getByText("Both versions").waitFor();
  await a.page.locator("#edits li").nth(1).waitFor();
  assert.deepEqual(await a.edits(), ["Only in b decision, edited (2)", "Only in a decision, edited"]);

  await b.press("Remove Only in a");
  await a.page.locator("#edits li").nth(1).waitFor({ state: "detached" });
  await a.editor.press("Space");
  assert.deepEqual(await a.edits(), ["Only in b decision, edited (2)", "Only in a decision, edited"]);
});

test("the edits that an earlier release kept for the tab are taken over", async (t) => {
  const page = await widePage(t);
  await page.goto(`${siteURL}form.schema.json`);
  const old = [{ name: "decision, edited", text: titled("Older"), origin: "decision", id: "k3x" }, { name: "From a link", text: titled("Newer"), id: "p9q" }];
  const store = (edits) => page.evaluate((edits) => sessionStorage.setItem("askform-site:/team/forms/:edits", JSON.stringify(edits)), edits);
  await store(old);
  const site = await playgroundIn(page);
  assert.deepEqual(await site.edits(), ["Newer From a link", "Older decision, edited"]);

  // As in a duplicated tab, whose history names an edit by its id.
  await store([old[0], { ...old[1], text: titled("Diverged") }]);
  await page.evaluate(() => history.replaceState("k3x", ""));
  await page.reload();
  await site.shows("Older");
  assert.deepEqual(await site.edits(), ["Diverged From a link (2)", "Newer From a link", "Older decision, edited"]);
});

test("an edit that finds storage full says so, outlasts a reload, and is saved once there is room", async (t) => {
  const site = await openPlayground(t);
  const warning = site.page.getByText("storage is full or switched off");
  await site.editor.fill(titled("Short"));
  await site.page.evaluate(() => {
    for (let size = 1 << 22, i = 0; size >= 1; i++) {
      try {
        localStorage[`filler ${i}`] = "x".repeat(size);
      } catch {
        size >>= 1;
      }
    }
  });
  const long = `Long ${"er".repeat(20)}`;
  await site.editor.fill(titled(long));
  await warning.waitFor();
  await site.page.waitForFunction(() => history.state === null);
  const [dialog] = await Promise.all([site.page.waitForEvent("dialog").then((dialog) => dialog.accept().then(() => dialog)), site.page.reload()]);
  assert.equal(dialog.type(), "beforeunload");
  await site.shows(long);
  assert.deepEqual(await site.edits(), [`${long} Not saved`, "Short decision, edited"]);

  await site.page.evaluate(() => localStorage.removeItem("filler 0"));
  await site.press("Remove Short");
  await warning.waitFor({ state: "hidden" });
  assert.deepEqual(await (await anotherTab(site)).edits(), [`${long} From a link`]);
});

test("where storage is refused, edits last as long as the page", async (t) => {
  const page = await widePage(t);
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  const site = await playgroundIn(page);
  await site.editor.fill(titled("Mine"));
  await site.press("Remove Mine");
  await site.press("Undo removing Mine");
  await site.pick("confirm");
  await site.press("Mine Not saved");
  await site.shows("Mine");
});
