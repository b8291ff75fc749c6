// Files and paths, on each surface that can ask for them.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { basename, dirname, join } from "node:path";
import { test } from "node:test";

import { showApp } from "./support/app.ts";
import { assertAccessible } from "./support/axe.ts";
import { binary, example, file, formOf, scratch, validate } from "./support/cli.ts";
import { added, bring, choose, digestOf, filesUnder, inPage, picture, textFile } from "./support/giving.ts";
import { onBothEngines } from "./support/host.ts";
import { newInbox, post, until } from "./support/inbox.ts";
import { apps, connect } from "./support/mcp.ts";
import { prompt } from "./support/prompt.ts";

const logForm = formOf({ id: "why", type: "text_input", text: "What broke?" }, { id: "log", type: "file", text: "The log", accept: [".log"], max_bytes: 1 << 20 });
const log = textFile("server.log", "it fell over\n");
const kept = (inbox) => filesUnder(join(inbox.home, "files")).filter((path) => !path.endsWith(".receipt"));

async function opened(inbox, options) {
  const tab = await inbox.tab(options);
  await tab.form.element.and(tab.page.locator("[data-engine=wasm]")).waitFor();
  await tab.page.waitForTimeout(600); // A form that has just opened ignores clicks.
  return tab;
}

test("in the inbox, files are chosen, dropped and pasted, outlive the server, and reach the asker as paths", async (t) => {
  const inbox = newInbox(t);
  const asker = inbox.ask(example("files"), "--id", "r");
  const { form, page } = await opened(inbox, { url: await asker.url(), viewport: { width: 320, height: 800 } });
  await choose(form, "Screenshots", { ...picture, name: "../../first.png" });
  await form.element.getByText("70 B").waitFor();
  await bring(form.group("Screenshots"), "paste", { ...picture, name: "pasted.png" });
  await added(form, "pasted.png");
  await bring(form.group("The server's log"), "drop", log);
  await added(form, log.name);
  await form.element.getByRole("option", { name: "config/staging.yaml" }).click();
  await assertAccessible(form.element);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  await form.button("Remove pasted.png").click();
  await until("the removed file is gone", () => kept(inbox).length == 2);
  await until("the draft is stored", async () => (await inbox.draft()).match(/staging/) && !(await inbox.draft()).match(/pasted/));

  await page.close();
  await inbox.killServer();
  const again = await opened(inbox);
  assert.equal(await again.form.element.locator("li img:visible").count(), 1);
  await again.form.submit();
  const { screenshots, log: logs, config } = (await asker.done).result.responses;
  assert.equal(config, "config/staging.yaml");
  for (const [[entry, ...more], name, { buffer, mimeType }] of [[screenshots, "first.png", picture], [logs, log.name, log]]) {
    assert.deepEqual([entry.name, entry.size, entry.sha256, more], [name, buffer.length, digestOf(buffer), []]);
    assert.equal(entry.media_type.split("/")[0], mimeType.split("/")[0]);
    assert.deepEqual(readFileSync(entry.path), buffer);
    assert.equal(dirname(dirname(entry.path)), join(inbox.home, "files"));
    assert.deepEqual([statSync(entry.path).mode & 0o777, statSync(dirname(entry.path)).mode & 0o777], [0o600, 0o700]);
  }
  assert.match(await again.unfold("r"), /first\.png/);
});

test("a file that is too large, of another type or cut off says so, and loses no other answer", async (t) => {
  const inbox = newInbox(t);
  const asker = inbox.ask(logForm);
  const { form, page, says } = await opened(inbox, { url: await asker.url() });
  await form.textbox("What broke?").fill("Checkout");
  await choose(form, "The log", textFile("big.log", "x".repeat((1 << 20) + 1)));
  await says("“big.log” is larger than 1 MiB.");
  await bring(form.group("The log"), "drop", picture);
  await says("“shot.png” is not of a type that is asked for: .log.");
  await page.route(/\/upload/, (route) => route.abort(), { times: 1 });
  await choose(form, "The log", log);
  await says("Not added: the upload broke off.");
  await page.route(/\/upload/, (route) => route.continue({ url: route.request().url().replace("token=", "token=old") }), { times: 1 });
  await form.button("Try again").click();
  await says("Not added: The token is missing or wrong.");
  await form.submit();
  assert.equal(await form.state(), "open");
  await form.button("Try again").click();
  await added(form, log.name);
  await form.submit();
  const { responses } = (await asker.done).result;
  assert.deepEqual([responses.why, responses.log[0].name, kept(inbox)], ["Checkout", log.name, [responses.log[0].path]]);
});

const untyped = (name, bytes) => ({ name, mimeType: "", buffer: Buffer.from(bytes) });
const heic = "\0\0\0\x18ftypheic";
const byType = formOf({ id: "any", type: "file", text: "Evidence", accept: ["text/plain", "image/*"], max_items: 9 });
const typeless = [
  [untyped("server.log", "it fell\0 over"), "text/plain"], [untyped("IMG_1.HEIC", heic), "image/heic"], [untyped("Dockerfile", "FROM x"), "text/plain"],
  [untyped("pasted", picture.buffer), "image/png"], [{ ...log, name: "other.log", mimeType: "text/x-log" }, "text/plain"],
];

test("a file for which a browser has no type gets the same one in a page, in the inbox and by its path", async (t) => {
  const inbox = newInbox(t);
  const asker = inbox.ask(byType);
  const [own, { form: inInbox }] = [await inPage(t, byType), await opened(inbox, { url: await asker.url() })];
  for (const form of [own, inInbox]) {
    assert.match(await form.element.locator("[type=file]").getAttribute("accept"), /\.heic.*\.log/);
    for (const [given] of typeless) {
      await bring(form.group("Evidence"), "drop", given);
      await added(form, given.name);
    }
    await form.submit();
  }
  const folder = join(scratch, "typeless");
  mkdirSync(folder);
  for (const [{ name, buffer }] of typeless) writeFileSync(join(folder, name), buffer);
  const typed = validate(byType, typeless.map(([{ name }]) => join(folder, name)).join("\n"), "text").responses;
  for (const { any } of [await own.page.evaluate(() => window.heard[0].reply.answers), (await asker.done).result.responses, typed]) {
    assert.deepEqual(any.map(({ name, media_type }) => [name, media_type]), typeless.map(([{ name }, type]) => [name, type]));
  }
});

test("of several files for a question that takes one, the person is told which was kept", async (t) => {
  const form = await inPage(t, formOf(logForm.fields[1]));
  await bring(form.group("The log"), "drop", textFile("old.log", "0"));
  await added(form, "old.log");
  await bring(form.group("The log"), "drop", picture, textFile("first.log", "1"), textFile("second.log", "2"));
  await added(form, "first.log");
  assert.deepEqual(await form.problems(), [
    "Not added: “shot.png” is not of a type that is asked for: .log.", "Not added: Only one file is asked for, and “first.log” was kept.",
  ]);
  await form.submit();
  assert.deepEqual(await form.page.evaluate(() => window.heard[0].files.log.map(({ name }) => name)), ["first.log"]);
});

test("a folder, a false picture and a file that has gone are each refused for what they are", async (t) => {
  const inbox = newInbox(t);
  const asker = inbox.ask(formOf({ id: "shot", type: "file", text: "The picture", accept: ["image/*"] }));
  const { form, page, says } = await opened(inbox, { url: await asker.url() });
  const path = file("", "png");
  const browser = await page.context().newCDPSession(page);
  const dropFromDisk = async (path) => {
    const { x, y } = await form.button("Choose a file").boundingBox();
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await browser.send("Input.dispatchDragEvent", { type, x: x + 5, y: y + 5, data: { items: [], files: [path], dragOperationsMask: 1 } });
    }
  };
  await dropFromDisk(dirname(path));
  await says(`“${basename(dirname(path))}” cannot be read. It is a folder`);
  writeFileSync(path, "<html>Not found</html>");
  await dropFromDisk(path);
  await says(`“${basename(path)}” does not hold what its name says.`);

  writeFileSync(path, picture.buffer);
  await page.route(/\/upload/, (route) => route.abort(), { times: 1 });
  await dropFromDisk(path);
  await says("the upload broke off");
  await form.submit();
  await says("A file has not been added yet.");
  rmSync(path);
  await form.button("Try again").click();
  await says(`“${basename(path)}” cannot be read.`);
});

test("kill -9 during an upload loses nothing else", async (t) => {
  const inbox = newInbox(t);
  const asker = inbox.ask(formOf(logForm.fields[0], { ...logForm.fields[1], max_items: 2 }), "--id", "r");
  const url = await asker.url();
  const first = await opened(inbox, { url });
  await choose(first.form, "The log", log);
  await added(first.form, log.name);
  await first.form.textbox("What broke?").fill("Checkout");
  await until("the draft is stored", async () => (await inbox.draft()).includes("Checkout"));
  await first.page.close();

  const address = Object.assign(new URL(url), { pathname: "upload" });
  for (const [key, value] of Object.entries({ id: "r", question: "log", name: "half.log" })) address.searchParams.set(key, value);
  const upload = request(address, { method: "POST" }).on("error", () => undefined);
  t.after(() => upload.destroy());
  upload.write("x".repeat(500_000));
  await until("half has arrived", () => kept(inbox).some((path) => statSync(path).size == 500_000));
  await inbox.killServer();

  await (await opened(inbox)).form.submit();
  const { responses } = (await asker.done).result;
  assert.deepEqual([responses.why, responses.log.length, readFileSync(responses.log[0].path)], ["Checkout", 1, log.buffer]);
  assert.deepEqual(kept(inbox), [responses.log[0].path]);
});

test("an answer cannot name a file that the person did not give", async (t) => {
  const inbox = newInbox(t);
  const url = await inbox.ask(logForm, "--id", "r").url();
  const path = file("private", "log");
  for (const answer of [path, [path], [{ name: "a.log", size: 7, media_type: "text/plain", sha256: digestOf("private"), path }]]) {
    const said = await (await post(url, "answer", { id: "r", reply: JSON.stringify({ why: "x", log: answer }) })).text();
    assert.match(said, /log/);
    assert.equal((await inbox.pending()).length, 1, said);
  }
});

test("over MCP the model gets a path, and a small picture too", async (t) => {
  const inbox = newInbox(t);
  const client = await connect(t, { env: inbox.env, flags: ["--wait", "60s"] });
  const asked = client.callTool({ name: "elicitation_ask", arguments: { form: formOf({ id: "shot", type: "file" }) } });
  const { form } = await opened(inbox, { url: await until("a browser opens", () => inbox.opened()[0]) });
  await choose(form, "Question shot", picture);
  await added(form, picture.name);
  await form.submit();
  const { structuredContent, content } = await asked;
  assert.deepEqual(readFileSync(structuredContent.responses.shot[0].path), picture.buffer);
  assert.deepEqual(content.slice(1), [{ type: "image", mimeType: "image/png", data: picture.buffer.toString("base64") }]);
  assert.ok(!content[0].text.includes(content[1].data));

  const forged = { ...structuredContent.responses.shot[0], path: join(dirname(inbox.home), "private.png") };
  writeFileSync(forged.path, picture.buffer);
  const collected = await client.callTool({ name: "elicitation_collect_response", arguments: { form: formOf({ id: "shot", type: "file" }), reply: JSON.stringify({ shot: [forged] }) } });
  assert.deepEqual(collected.content.map(({ type }) => type), ["text"]);
});

test("the MCP App uploads through a tool that only it is offered", async (t) => {
  const large = { ...textFile("large.log", ""), buffer: Buffer.from(Array.from({ length: 700_000 }, (_, i) => i % 251)) };
  const form = await showApp(t, logForm);
  await form.textbox("What broke?").fill("Checkout");
  await choose(form, "The log", large);
  await added(form, large.name);
  await form.submit();
  const [entry] = (await form.result()).responses.log;
  assert.deepEqual([entry.sha256, digestOf(readFileSync(entry.path))], [digestOf(large.buffer), digestOf(large.buffer)]);

  const toolsOf = async (capabilities) => (await (await connect(t, { capabilities })).listTools()).tools;
  const isUpload = ({ name }) => name == "elicitation_upload";
  assert.deepEqual((await toolsOf(apps)).find(isUpload)._meta.ui.visibility, ["app"]);
  assert.ok(!(await toolsOf({})).some(isUpload));
  const forTheModel = (await toolsOf(apps)).filter((tool) => !isUpload(tool));
  assert.ok(Buffer.byteLength(JSON.stringify({ tools: forTheModel })) <= 9000);
});

test("in a page the files ride on the event", async (t) => {
  const form = await inPage(t, logForm);
  await form.textbox("What broke?").fill("Checkout");
  await choose(form, "The log", log);
  await added(form, log.name);
  await form.submit();
  const [message, text] = await form.page.evaluate(async () => [window.heard[0].text, await window.heard[0].files.log[0].text()]);
  assert.equal(text, `${log.buffer}`);
  assert.deepEqual(validate(logForm, message).responses.log, [{ name: log.name, size: 13, media_type: "text/plain", sha256: digestOf(log.buffer) }]);
});

onBothEngines("where bytes cannot travel, the form says so, and the rest is sent", example("files"), async (form) => {
  assert.match(await form.text(), /attach the file in the chat/);
  assert.equal(await form.button(/^Choose/).count(), 0);
  await form.element.getByRole("combobox").fill("loc");
  await form.keys("ArrowDown", "Enter");
  await assertAccessible(form.element);
  await form.submit();
  const { status, accepted, errors } = await form.result();
  assert.deepEqual([status, accepted, errors.map(({ field }) => field)], ["invalid", { config: "config/local.yaml" }, ["screenshots"]]);
  assert.match(errors[0].message, /chat/);
}, { sandbox: false });

test("a path is completed under the asker's folder", async (t) => {
  const inbox = newInbox(t);
  const folder = join(dirname(inbox.home), "project");
  mkdirSync(join(folder, "src/parser"), { recursive: true });
  writeFileSync(join(folder, "src/package.go"), "");
  const asker = inbox.start("/bin/sh", ["-c", `cd ${folder} && exec ${binary} ask --no-open ${file(formOf({ id: "where", type: "text_input", path_kind: "directory" }))}`]);
  const { form } = await opened(inbox, { url: await asker.url() });
  const offers = () => form.element.getByRole("option").allTextContents();
  await form.element.getByRole("combobox").fill("../");
  await until("nothing outside is offered", async () => !(await offers()).length);
  await form.element.getByRole("combobox").fill("src/pa");
  assert.deepEqual(await until("there are offers", async () => (await offers()).length && offers()), ["src/parser/"]);
  await form.keys("ArrowDown", "Enter");
  await form.submit();
  assert.deepEqual((await asker.done).result.responses, { where: "src/parser/" });
});

test("in a terminal, a file is a path that completes, and the command fills it out", async (t) => {
  const terminal = await prompt(t);
  const folder = dirname(terminal.inbox.home);
  writeFileSync(join(folder, "my shot.png"), picture.buffer);
  const done = await terminal.ask(example("files"));
  await terminal.send("nothing.png");
  await terminal.shows("There is no file at");
  await terminal.press("C-u");
  await terminal.type("my s");
  await terminal.press("Tab", "Enter");
  await terminal.shows("70 B");
  await terminal.press("Tab", "Tab");
  await terminal.type("config/st");
  await terminal.press("Tab", "Enter");
  const entry = { name: "my shot.png", size: 70, media_type: "image/png", sha256: digestOf(picture.buffer), path: join(folder, "my shot.png") };
  assert.deepEqual((await done()).responses, { screenshots: [entry], config: "config/staging.yaml" });
});

test("a typed path is filled out by the command", () => {
  const path = file("it fell over\n", "log");
  assert.equal(validate(logForm, `1: Checkout\n2: '${path}'`).responses.log[0].sha256, digestOf(log.buffer));
});
