// Where the playground's forms come from: the site, links and watched files.

import assert from "node:assert/strict";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { deflateRawSync } from "node:zlib";

import { reachOf } from "../src/site/reach.ts";
import { newPage, serve } from "./support/browser.ts";
import { askform, example, file, preview, scratch } from "./support/cli.ts";
import { siteFolder } from "./support/host.ts";
import { openPlayground, playground, siteURL, titled, widePage } from "./support/playground.ts";

for (const [name, folder, options] of [["a sub-path", siteURL, {}], ["files", pathToFileURL(`${siteFolder}/`).href, { offline: true }]]) {
  test(`the site works from ${name}, and asks for nothing outside its folder`, async (t) => {
    const page = await widePage(t, options);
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
    await page.context().setOffline(!!options.offline);
    await site.tab("Embed");
    await site.code("inline", "Offline");
    await site.press("Copy link");
    await site.notice.getByText("It works only on this computer").waitFor();
    await page.goto(`${folder}askform-chat.html`);
    await site.form.radio("Canary").check();
    await site.form.submit();
    await page.getByText("Canary it is.").waitFor();
    assert.deepEqual(strays, []);
  });
}

test("what is typed or answered before the module arrives is kept", async (t) => {
  const page = await widePage(t);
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

test("what is typed before the editor arrives is kept, and so is the caret", async (t) => {
  const page = await widePage(t);
  const site = playground(page);
  const script = new Promise((held) => page.route(/askform-site\.js/, held));
  await page.goto(siteURL, { waitUntil: "commit" });
  await page.locator("textarea#editor").fill("early");
  await (await script).continue();
  await site.started();
  await page.keyboard.type(" words");
  assert.equal(await site.editor.inputValue(), "early words");
  assert.deepEqual(await site.edits(), ["Untitled decision, edited"]);
});

test("as an assets folder for another origin, a site needs the CORS header that its help names", async (t) => {
  assert.match(askform("site", "--help"), /Access-Control-Allow-Origin: \*/);
  const code = askform("render", file(example("decision")), "--assets", siteURL);
  const page = await newPage(t);
  await page.goto(await serve((_, response) => response.writeHead(200, { "Content-Type": "text/html" }).end(code)));
  assert.equal(await page.locator("ask-form:not(:defined)").innerText(), 'If no form shows, reply "askform inline".');
});

test("without its module the playground says so", async (t) => {
  const page = await newPage(t);
  await page.route(/wasm\.gz/, (route) => route.fulfill({ status: 404 }));
  await page.goto(siteURL);
  await playground(page).notice.getByText("cannot run here (fetching the module gave status 404)").waitFor();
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

test("an address is told to be local by its host", () => {
  const reaches = {
    "this computer": ["localhost:8", "app.localhost", "127.0.0.2", "[::1]", "0.0.0.0"],
    "your network": ["192.168.1.4", "10.0.0.1", "172.31.0.1", "[fd00::1]", "laptop", "laptop.local"],
    undefined: ["example.com", "172.32.0.1", "10.example.com", "localhost.example.com", "[2001:db8::1]"],
  };
  for (const [reach, hosts] of Object.entries(reaches)) {
    for (const host of hosts) assert.equal(`${reachOf(new URL(`http://${host}/`))}`, reach, host);
  }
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
  const picks = [site.page, gallery].map((page) => page.getByRole("radio", { name: "Redis" }));
  for (const pick of picks) await pick.check();

  writeFileSync(path, '{"title": "Broken",\r\n}');
  await site.page.getByRole("button", { name: "Line 1, column 19" }).waitFor();
  await gallery.getByRole("listitem").getByText("line 1, column 19").waitFor();
  for (const pick of picks) assert.ok(await pick.isChecked(), "the last valid form stays, with its answers");
  await site.page.reload();
  await site.page.getByText("The last valid form is showing").waitFor();
  await site.shows("First");

  writeFileSync(path, Buffer.from(titled("Café"), "latin1"));
  await site.notice.getByText("line 2, column 16: the byte 0xE9 is not UTF-8").waitFor();
  writeFileSync(path, Buffer.from(`\ufeff${titled("Café")}`, "utf16le"));
  await site.shows("Café");

  await site.editor.fill(titled("Typed here"));
  await site.page.evaluate(() => (performance.now = () => 1e9)); // The typing has paused.
  rmSync(path);
  await site.notice.getByText("cannot be read").waitFor();
  await site.shows("Café");
  writeFileSync(path, titled("Saved"));
  await site.shows("Saved");
  await site.page.getByRole("button", { name: `Typed here ${basename(path, ".json")}, edited` }).click();
  await site.shows("Typed here");
});

test("preview shows a form as it is written, and follows the file that it names", async (t) => {
  const plan = `${file("{}")}.md`;
  const text = JSON.stringify({ title: "Plan", fields: [{ id: "r", type: "review", text: "Good?", content: { file: plan } }] }, null, 2);
  const url = await preview(t, file(text));
  const site = await openPlayground(t, url, { permissions: ["clipboard-read", "clipboard-write"] });
  await site.page.getByRole("button", { name: /Line 8.*\.md.* does not exist/ }).waitFor();
  assert.match(await (await fetch(`${url}gallery.html`)).text(), /does not exist/);

  writeFileSync(plan, "First step\n\nSecond step\n");
  await site.form.element.getByText("Second step").waitFor();
  assert.equal(await site.editor.inputValue(), text);
  await site.press("Copy link");
  await site.notice.getByText("It works only on this computer").waitFor();
  const elsewhere = await openPlayground(t, siteURL + new URL(await site.page.evaluate(() => navigator.clipboard.readText())).hash);
  await elsewhere.form.element.getByText("Second step").waitFor();

  rmSync(plan);
  await site.page.getByRole("button", { name: "does not exist" }).waitFor();
  await site.editor.fill(text.replace(".md", ".txt"));
  await site.page.getByRole("button", { name: "was not read for this page" }).waitFor();

  await site.editor.fill(text.replace("Plan", "Mine"));
  await site.page.evaluate(() => (performance.now = () => 1e9)); // The typing has paused.
  writeFileSync(plan, "Third step\n");
  await site.form.element.getByText("Third step").waitFor();
  await site.shows("Mine");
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
