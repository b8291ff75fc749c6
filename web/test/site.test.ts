// Where the playground's forms come from: the site, links, edits and watched files.

import assert from "node:assert/strict";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { deflateRawSync } from "node:zlib";

import { newPage } from "./support/browser.ts";
import { example, file, preview, scratch } from "./support/cli.ts";
import { siteFolder } from "./support/host.ts";
import { openPlayground, playground, siteURL } from "./support/playground.ts";

const titled = (title) => JSON.stringify({ ...example("decision"), title }, null, 2);

for (const [name, folder, options] of [["a sub-path", siteURL, {}], ["files", pathToFileURL(`${siteFolder}/`).href, { offline: true }]]) {
  test(`the site works from ${name}, and asks for nothing outside its folder`, async (t) => {
    const page = await newPage(t, options);
    const site = playground(page);
    const strays = [];
    page.on("request", (request) => request.url().startsWith(folder) || strays.push(request.url()));
    page.on("response", (response) => response.ok() || strays.push(response.url()));
    await page.goto(`${folder}gallery.html`);
    await page.getByRole("link", { name: "Edit pushback" }).click();
    await site.shows(example("pushback").title);

    await page.context().setOffline(true);
    await site.editor.fill(titled("Offline"));
    await site.shows("Offline");
    await site.form.radio("Redis").check();
    await site.form.submit();
    assert.deepEqual((await site.result("answered")).responses, { queue: "Redis streams" });
    assert.deepEqual(strays, []);
  });
}

test("what is typed or answered before the module arrives is kept", async (t) => {
  const page = await newPage(t);
  const site = playground(page);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/wasm\.gz/, (route) => released.then(() => route.continue()));
  await page.goto(siteURL);
  await site.form.radio("Redis").check();
  await site.form.submit();
  await site.editor.fill(JSON.stringify(example("decision")));
  release();
  assert.deepEqual((await site.result("answered")).responses, { queue: "Redis streams" });
  assert.equal(await site.editor.inputValue(), JSON.stringify(example("decision")));
});

test("without its module the playground says so", async (t) => {
  const page = await newPage(t);
  await page.route(/wasm\.gz/, (route) => route.fulfill({ status: 404 }));
  await page.goto(siteURL);
  await playground(page).notice.getByText("cannot run here (fetching the module gave status 404)").waitFor();
});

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
  await site.page.getByRole("button", { name: "decision, edited", exact: true }).click();
  await site.shows("Mine");
  await site.page.getByRole("button", { name: "decision, edited (2)" }).click();
  await site.shows("Second");
});

test("the address and the copied link carry the text, exactly, to another browser", async (t) => {
  const site = await openPlayground(t, siteURL, { permissions: ["clipboard-read", "clipboard-write"] });
  const text = ` ${titled("100% “é” #1 & 👩‍👩‍👧")}\n`;
  await site.editor.fill(text);
  await site.page.waitForURL(/#form=/);
  await site.page.getByRole("button", { name: "Copy link" }).click();
  await site.notice.getByText("is copied").waitFor();
  assert.equal(await site.page.evaluate(() => navigator.clipboard.readText()), site.page.url());

  const other = await openPlayground(t, site.page.url());
  await other.shows(JSON.parse(text).title);
  assert.equal(await other.editor.inputValue(), text);
});

test("links of the documented format open, and a damaged one says so", async (t) => {
  const site = await openPlayground(t);
  const packed = (text) => `#form=${deflateRawSync(text).toString("base64url")}`;
  for (const [title, fragment] of [["Packed", packed(titled("Packed"))], ["Plain", `#form=${encodeURIComponent(titled("Plain"))}`], [example("triage").title, "#name=triage"]]) {
    await site.page.goto(siteURL + fragment);
    await site.shows(title);
  }
  for (const fragment of [packed(titled("Cut")).slice(0, -20), "#form=%", "#form=", packed(" ".repeat(5 << 20))]) {
    await site.pick("confirm");
    await site.page.goto(siteURL + fragment);
    await site.notice.getByText("This link is damaged").waitFor();
  }
  await site.page.goto(`${siteURL}#name=gone`);
  await site.notice.getByText("no form named “gone”").waitFor();
});

test("preview follows each save, broken or not, and keeps what was typed in the page", async (t) => {
  const path = file(titled("First"));
  const url = await preview(t, path);
  const site = await openPlayground(t, url);
  const gallery = await newPage(t);
  await gallery.goto(`${url}gallery.html`);

  writeFileSync(path, '{"title": "Broken",\r\n}');
  await site.page.getByRole("button", { name: "Line 1, column 19" }).waitFor();
  assert.equal(await site.form.element.count(), 0);
  await gallery.getByRole("listitem").getByText("line 1, column 19").waitFor();

  writeFileSync(path, Buffer.from(titled("Café"), "latin1"));
  await site.notice.getByText("line 2, column 16: the byte 0xE9 is not UTF-8").waitFor();
  writeFileSync(path, Buffer.from(`\ufeff${titled("Café")}`, "utf16le"));
  await site.shows("Café");

  await site.editor.fill(titled("Typed here"));
  rmSync(path);
  await site.notice.getByText("cannot be read").waitFor();
  writeFileSync(path, titled("Saved"));
  await site.shows("Saved");
  await site.page.getByRole("button", { name: `${basename(path, ".json")}, edited` }).click();
  await site.shows("Typed here");
});

test("a save of another file, or of another layout, leaves what is being answered", async (t) => {
  const paths = ["a", "b"].map((folder) => {
    mkdirSync(join(scratch, folder));
    writeFileSync(join(scratch, folder, "my form & more.json"), titled(folder));
    return join(scratch, folder, "my form & more.json");
  });
  const url = await preview(t, ...paths);
  const site = await openPlayground(t, url);
  const gallery = await newPage(t);
  await gallery.goto(`${url}gallery.html`);
  const picks = [site.page, gallery].map((page) => page.getByRole("radio", { name: "Redis" }).first());
  for (const pick of picks) await pick.check();

  writeFileSync(paths[0], JSON.stringify(JSON.parse(titled("a"))));
  writeFileSync(paths[1], titled("b again"));
  await gallery.locator("[data-engine=wasm]").getByRole("heading", { name: "b again" }).waitFor();
  const second = site.page.getByRole("link", { name: "my form & more (2) b again" });
  await second.waitFor();
  assert.doesNotMatch(await site.editor.inputValue(), /\n/);
  for (const pick of picks) assert.ok(await pick.isChecked());
  await second.click();
  await site.shows("b again");
});

test("a save waits for a pause in the typing", async (t) => {
  const path = file(titled("First"));
  const site = await openPlayground(t, await preview(t, path));
  await site.page.evaluate(() => (performance.now = () => window.now ?? 0));
  await site.editor.fill(titled("Typing"));
  writeFileSync(path, titled("Saved"));
  for (let i = 0; i < 3; i++) await site.page.waitForResponse(/revision/);
  assert.equal(await site.editor.inputValue(), titled("Typing"));
  await site.page.evaluate(() => (window.now = 5000));
  await site.shows("Saved");
});

test("where an edit cannot be kept, the browser asks before leaving", async (t) => {
  const site = await openPlayground(t);
  await site.page.evaluate(() => Object.defineProperty(window, "sessionStorage", { value: undefined }));
  await site.editor.click();
  await site.page.keyboard.type("x");
  const [dialog] = await Promise.all([site.page.waitForEvent("dialog"), site.page.close({ runBeforeUnload: true })]);
  assert.equal(dialog.type(), "beforeunload");
  await dialog.accept();
});
