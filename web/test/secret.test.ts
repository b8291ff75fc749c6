// A secret reaches its own file, and nowhere else.

import assert from "node:assert/strict";
import { readFileSync, statSync, utimesSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

import { assertAccessible } from "./support/axe.ts";
import { example, file, formOf } from "./support/cli.ts";
import { filesUnder } from "./support/giving.ts";
import { newInbox, until } from "./support/inbox.ts";
import { apps, connect } from "./support/mcp.ts";
import { prompt } from "./support/prompt.ts";

const form = example("secret");
const secret = "npm_Zq7hunter2 x9 ";
const tooShort = "Kw8#j";
const spellings = [secret.trim(), tooShort].flatMap((text) => [text, encodeURIComponent(text), btoa(text).slice(0, -4)].map((spelt) => Buffer.from(spelt)).concat(Buffer.from(text, "utf16le")));
const leaks = (bytes) => spellings.some((spelling) => Buffer.from(bytes).includes(spelling));

/** The secret is in its own file, and in no other output or file. The folder has the store, its log and what a shell was given. */
async function assertOnlyIn(path, inbox, ...outputs) {
  for (const args of [["history"], ["list"]]) outputs.push(await inbox.run("inbox", ...args).done);
  assert.deepEqual([readFileSync(path, "utf8"), statSync(path).mode & 0o777], [secret, 0o600]);
  assert.deepEqual(filesUnder(dirname(inbox.home)).filter((other) => leaks(readFileSync(other))), [path]);
  assert.deepEqual(outputs.map((output) => JSON.stringify(output)).filter(leaks), []);
}

test("in the inbox, over MCP", async (t) => {
  const inbox = newInbox(t);
  const client = await connect(t, { env: inbox.env, flags: ["--wait", "60s"], person: () => assert.fail("a dialog is no place for a secret") });
  const asked = client.callTool({ name: "elicitation_ask", arguments: { form } });
  const traffic = [];
  const before = (page) => {
    page.on("request", (request) => traffic.push(request.url(), request.url().includes("/secret?") ? "" : request.postData()));
    page.on("response", (response) => response.request().method() == "POST" && response.text().then((text) => traffic.push(text), () => undefined));
    page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => traffic.push(payload)).on("framesent", ({ payload }) => traffic.push(payload)));
    page.on("console", (message) => traffic.push(message.text()));
  };
  const tab = await inbox.tab({ url: await until("a browser opens", () => inbox.opened()[0]), before });
  const inBrowser = () => tab.page.evaluate(() => [{ ...localStorage }, { ...sessionStorage }, document.body.getHTML({ shadowRoots: [...document.querySelectorAll("ask-form")].map((host) => host.shadowRoot) })]);
  const field = tab.form.element.getByLabel("Your publish token");
  await tab.says("An agent that can run commands can read that file.");
  await tab.page.waitForTimeout(600); // A form that has just opened ignores clicks.
  assert.equal(await field.getAttribute("type"), "password");
  await field.fill(tooShort);
  await tab.form.submit();
  assert.match((await tab.form.problems()).join(), /8 characters/);
  await assertAccessible(tab.form.element);
  traffic.push(await inBrowser());
  await field.fill(secret);
  await tab.form.radio("Public").check();
  await until("the draft is stored", async () => (await inbox.draft()).includes("Public"));
  traffic.push(await inBrowser());
  await field.press("Enter");

  const result = await asked;
  const { responses } = result.structuredContent;
  assert.deepEqual(Object.keys(responses.token), ["path"]);
  traffic.push(await tab.unfold((await inbox.run("inbox", "history").done).result[0].id));
  assert.match(traffic.at(-1), /••••••••/);
  await assertOnlyIn(responses.token.path, inbox, result, traffic, await inBrowser());

  const yesterday = new Date(Date.now() - 25 * 3600_000);
  utimesSync(responses.token.path, yesterday, yesterday);
  await inbox.killServer();
  await inbox.url();
  await until("it is removed after a day", () => !filesUnder(join(inbox.home, "secrets")).length);
});

const key = "-----BEGIN OPENSSH PRIVATE KEY-----\nb3BlbnNzaC1rZXk\n\nAAAABG5vbmU\n-----END OPENSSH PRIVATE KEY-----\n";
const lone = formOf({ id: "key", type: "secret", pattern: "KEY-----$" });

async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}

test("on the page, stray text goes into an empty secret or nowhere, and a pasted key stays whole", async (t) => {
  const inbox = newInbox(t);
  const asker = inbox.ask(formOf(
    { id: "where", type: "single_select", options: ["Here", "Away"], recommended: "Away", allow_other: true },
    { id: "plan", type: "review", content: "First.\n\nSecond.", required: false },
    { id: "key", type: "secret", show_if: { field: "where", in: ["Here"] } },
  ));
  const posted = [];
  const before = (page) => page.on("request", (request) => request.url().includes("/secret?") || posted.push(request.postData()));
  const { page, form } = await inbox.tab({ url: await asker.url(), before, permissions: ["clipboard-read", "clipboard-write"] });
  const field = form.element.locator("[type=password]");
  const held = () => form.element.locator(":checked, textarea").evaluateAll((fields) => fields.map(({ value }) => value).join(""));

  /** Gives each token from an option and from a review's line. */
  async function stray(option, secretAfter) {
    await form.radio(option).check();
    for (const token of ["Zq7a", "3Zq7", "13Zq7", "2Zq7", "yZq7", "Zq7 pasted"]) {
      for (const onLine of [false, true]) {
        await (onLine ? form.element.locator(".af-lead").press("ArrowDown") : form.radio(option).click());
        await (token.endsWith("pasted") ? paste(page, token) : page.keyboard.type(token));
        const kept = secretAfter(token);
        assert.deepEqual([await held(), await field.inputValue()], [option, kept], token);
        assert.equal((await form.problems()).join().includes("was not kept"), kept != token);
        if (kept == token) await field.fill("");
      }
    }
  }
  await stray("Away", () => "");
  await stray("Here", (token) => token);
  await field.fill("first");
  await stray("Here", () => "first");

  await field.fill("");
  await form.radio("Here").click();
  await paste(page, key);
  await paste(page, key.replaceAll("\n", "\r\n"));
  await form.keys("Enter");
  const { result } = await asker.done;
  assert.equal(readFileSync(result.responses.key.path, "utf8"), key + key.replaceAll("\n", "\r\n"));
  assert.doesNotMatch(JSON.stringify([posted, result]), /Zq7|b3Blbn/);
});

test("a key that is pasted into a terminal stays whole", async (t) => {
  const terminal = await prompt(t);
  const done = await terminal.ask(lone);
  await terminal.paste(key);
  await terminal.press("Enter");
  assert.equal(readFileSync((await done()).responses.key.path, "utf8"), key);
});

test("in a terminal", async (t) => {
  const terminal = await prompt(t);
  terminal.tmux("pipe-pane", `cat >${join(dirname(terminal.inbox.home), "printed")}`);
  const done = await terminal.ask(form);
  await terminal.press("2");
  await terminal.paste(tooShort); // The focus is still on the first question.
  await terminal.press("Enter");
  await terminal.shows("8 characters");
  await terminal.press("C-u");
  await terminal.paste(secret);
  await terminal.press("Enter");
  const result = await done();
  await assertOnlyIn(result.responses.token.path, terminal.inbox, result, terminal.history());
});

test("in a terminal, line by line", async (t) => {
  const terminal = await prompt(t, { env: { ACCESSIBLE: "1" } });
  terminal.tmux("pipe-pane", `cat >${join(dirname(terminal.inbox.home), "printed")}`);
  const done = await terminal.ask(form);
  await terminal.send("2");
  await terminal.shows("What you type is not shown.");
  await terminal.send(tooShort);
  await terminal.shows(/8 characters[^]*8 characters/);
  await terminal.send(secret);
  await terminal.shows("`submit`");
  await terminal.send("submit");
  const result = await done();
  await assertOnlyIn(result.responses.token.path, terminal.inbox, result, terminal.history());
});

test("every other surface refuses, with the way forward", async (t) => {
  const inbox = newInbox(t);
  for (const to of ["widget", "page", "text", "askuser", "elicit", "acp"]) {
    const { code, stdout, stderr } = await inbox.run("render", file(form), "--to", to).done;
    assert.notEqual(code, 0, to);
    assert.match(stdout + stderr, /askform ask/, to);
  }
  const client = await connect(t, { env: inbox.env, capabilities: apps, person: () => assert.fail("a dialog is no place for a secret") });
  for (const [tool, more] of [["render_widget"], ["render_form"], ["ask", { surface: "native" }]]) {
    const { structuredContent } = await client.callTool({ name: `elicitation_${tool}`, arguments: { form, ...more } });
    assert.match(structuredContent.problems.join(), /inbox/, tool);
  }
});
