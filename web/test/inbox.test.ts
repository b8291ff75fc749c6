// askform ask and the inbox's page, with real processes.

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { serve } from "./support/browser.ts";
import { example, exampleNames, file, formOf } from "./support/cli.ts";
import { inInbox } from "./support/fill.ts";
import { newInbox, post, until } from "./support/inbox.ts";

const words = (title = "Words") => ({ ...formOf({ id: "words", type: "text_input", text: "Your words" }), title });

async function answer({ form }, text) {
  await form.textbox("Your words").fill(text);
  await form.submit();
}

test("twenty askers share one page, and each gets its own answer once", async (t) => {
  const inbox = newInbox(t);
  const askers = Array.from({ length: 20 }, (_, i) => inbox.run("ask", file(words()), "--agent", `agent ${i}`));
  const urls = await Promise.all(askers.map((asker) => asker.url()));
  assert.equal(new Set(urls).size, 1);
  await until("a browser is opened", () => inbox.opened().length);

  const tab = await inbox.tab({ url: inbox.opened()[0] });
  assert.equal(tab.page.url().split("#")[0], urls[0]);
  const order = (await inbox.pending()).map(({ agent }) => agent);
  await tab.waiting(20);
  assert.deepEqual(await tab.page.locator("#queue .agent").allTextContents(), order);
  for (const [i, agent] of order.entries()) {
    await tab.page.locator("#stage .byline").getByText(agent, { exact: true }).waitFor();
    assert.equal(await tab.page.title(), `(${20 - i}) askform inbox`);
    await until("it has the focus", () => tab.form.hasFocus(tab.form.textbox("Your words")));
    await tab.page.keyboard.type(`for ${agent}\n`);
  }
  for (const [i, asker] of askers.entries()) {
    const { code, stdout } = await asker.done;
    assert.equal(stdout, `{"success":true,"status":"answered","responses":{"words":"for agent ${i}"},"defaulted":[]}\n`);
    assert.equal(code, 0);
  }
  await tab.go("History");
  await until("all are records", async () => (await tab.page.locator("#records").getByText("Answered").count()) == 20);
  assert.equal(await tab.page.title(), "askform inbox");
  assert.deepEqual(inbox.opened().map((link) => link.includes(new URL(urls[0]).searchParams.get("token"))), [false]);
  assert.equal(inbox.servers().length, 1);
});

test("a second submit is told that the form is already answered, and keeps its words", async (t) => {
  const inbox = newInbox(t);
  const asker = inbox.ask(words(), "--id", "k");
  const first = await inbox.tab();
  const [second, idle] = [await inbox.tab({ beside: first }), await inbox.tab({ beside: first })];
  await idle.form.until("wasm");
  await first.form.textbox("Your words").fill("first");
  await second.form.textbox("Your words").fill("second");
  await first.form.submit();
  assert.deepEqual((await asker.done).result.responses, { words: "first" });

  await idle.says("Last: Words");
  await second.says("What you entered here has not been sent.");
  await second.form.submit();
  await second.says("Not sent: this form is already answered");
  assert.match(await second.record("k").text(), /second/);
  assert.doesNotMatch(await second.record("k").text(), /Answered|Received/);
  await second.page.reload();
  assert.match(await second.unfold("k"), /first[^]*Received[^]*second/);
  assert.deepEqual((await inbox.ask(words(), "--id", "k").done).result.responses, { words: "first" });
});

test("a person who goes from tab to tab finds what they typed in each, and is not told that it was lost", async (t) => {
  const inbox = newInbox(t);
  const url = await inbox.ask(words(), "--id", "k").url();
  const tabs = [await inbox.tab({ url }), await inbox.tab({ url })];
  let typed = "";
  for (const [i, word] of ["one ", "two ", "three "].entries()) {
    const { page, form } = tabs[i % 2];
    await form.until("wasm");
    await until("the tab has caught up", async () => {
      await page.evaluate(() => dispatchEvent(new Event("focus")));
      return (await form.textbox("Your words").inputValue()) == typed;
    });
    await form.textbox("Your words").fill((typed += word));
    await until("the store has it", async () => (await (await post(url, "view", { id: "k" })).json()).draft.includes(typed));
  }
  await tabs[0].form.submit();
  await tabs[1].says("Last: Words");
  assert.equal(await tabs[1].page.getByText("has not been sent").count(), 0);
  assert.doesNotMatch(await tabs[1].unfold("k"), /Not sent|not been sent/);
});

test("a tab that was cut off for fifty requests is not told that its answered one was cancelled", async (t) => {
  const inbox = newInbox(t);
  const url = await inbox.ask(words(), "--id", "k").url();
  let cutOff = false;
  let socket;
  const away = await inbox.tab({
    url,
    before: (page) => page.routeWebSocket(/events/, (route) => (cutOff ? route.close() : (socket = route).connectToServer())),
  });
  await away.form.textbox("Your words").fill("mine");
  await until("the store has it", async () => (await (await post(url, "view", { id: "k" })).json()).draft.includes("mine"));
  cutOff = true;
  await socket.close();
  const other = await inbox.tab({ url });
  await other.form.submit();
  await other.says("Received.");
  await Promise.all(Array.from({ length: 50 }, () => inbox.approve("--tool", "deploy", "--timeout", "0").done));
  cutOff = false;
  await away.page.locator("#last", { hasText: /Words.*Answered.*Received/ }).waitFor();
  assert.doesNotMatch(await away.page.locator("main").innerText(), /cancelled|not been sent/i);
});

test("catching up keeps the caret in its field, and covers a request that is opened later", async (t) => {
  const inbox = newInbox(t);
  const plan = formOf({ id: "env", type: "single_select", options: ["staging", "production"] }, { id: "when", type: "text_input" });
  const asker = inbox.ask({ ...plan, title: "Plan" }, "--id", "k");
  const url = await asker.url();
  await inbox.ask(words()).url();
  const [here, there] = [await inbox.tab({ url }), await inbox.tab({ url })];
  const typeThere = async (text) => {
    await there.form.textbox("when").fill(text);
    await until("the store has it", async () => (await (await post(url, "view", { id: "k" })).json()).draft.includes(text));
  };
  const shows = (text) => until("this tab has caught up", async () => (await here.form.textbox("when").inputValue()) == text);

  await here.form.until("wasm");
  await here.row(/^Words/).click();
  await there.form.radio("staging").check();
  await typeThere("not ");
  await here.row(/^Plan/).click();
  await shows("not ");

  await here.form.textbox("when").click();
  await typeThere("not for ");
  await here.page.evaluate(() => dispatchEvent(new Event("focus")));
  await shows("not for ");
  await here.page.keyboard.type("2 weeks\n");
  assert.deepEqual((await asker.done).result.responses, { env: "staging", when: "not for 2 weeks" });
});

test("an id resumes the wait, returns the stored result, and belongs to one form", async (t) => {
  const inbox = newInbox(t);
  const timedOut = await inbox.ask(words(), "--timeout", "0").done;
  const id = timedOut.result.request_id;
  assert.deepEqual([timedOut.code, timedOut.result], [3, { success: false, status: "pending", request_id: id }]);

  const other = await inbox.ask(words("Other"), "--id", id).done;
  assert.deepEqual([other.code, other.stdout], [2, ""]);
  assert.match(other.stderr, /already belongs to another form/);
  const resumed = inbox.ask(words(), "--id", id);
  await resumed.url();
  assert.equal((await resumed.kill("SIGTERM")).result.status, "pending");

  // Nobody waits now, and the page is still there.
  const tab = await inbox.tab({ url: timedOut.stderr.trim() });
  await tab.says(`Nobody is waiting for this answer right now. You can still give it, and it will be kept. To collect it, the agent asks again with --id ${id}`);
  await tab.row("Nobody waiting").waitFor();
  await answer(tab, "later");
  await tab.says(`Saved. Nobody has collected it yet. To collect it, the agent asks again with --id ${id}`);
  assert.equal(await tab.page.getByText("Received").count(), 0);
  const { fields, title } = words();
  assert.deepEqual((await inbox.ask(JSON.stringify({ fields, title }, null, 2), "--id", id).done).result.responses, { words: "later" });
  await tab.says("Received.");
});

for (const how of ["Ctrl-C", "inbox cancel ID", "inbox cancel --all"]) {
  test(`${how} while the person types shows cancelled, with the text kept`, async (t) => {
    const inbox = newInbox(t);
    const asker = inbox.ask(words(), "--id", "k");
    await asker.url();
    const tab = await inbox.tab();
    const next = how.endsWith("--all") ? undefined : inbox.ask(example("decision"));
    if (next) await tab.waiting(2);
    await tab.form.textbox("Your words").pressSequentially("half a thou");
    if (how == "Ctrl-C") asker.child.kill("SIGINT");
    else assert.equal((await inbox.run(...how.replace("ID", "k").split(" ")).done).code, 0);

    const { code, result } = await asker.done;
    assert.deepEqual([code, result], [3, { success: false, status: "cancelled" }]);
    await tab.says("This request was cancelled");
    assert.match(await tab.record("k").text(), /cancelled[^]*half a thou/i);
    if (next) {
      // The keys that were meant for it do not answer the next form.
      await tab.form.keys("1", "Enter", "Enter");
      await tab.page.getByRole("button", { name: "Go to the next request" }).click();
      await tab.form.until("wasm");
      assert.equal(await tab.form.element.locator(":checked").count(), 0);
    }
    const elsewhere = await inbox.tab();
    await until("another browser has the text", async () => (await elsewhere.page.reload(), /cancelled[^]*half a thou/i.test(await elsewhere.unfold("k"))));
  });
}

test("an arrival takes no focus, opens no second tab, and can be answered out of turn, after a reload too", async (t) => {
  const inbox = newInbox(t);
  const first = inbox.ask(words("First"), "--id", "k");
  await first.url();
  const tab = await inbox.tab();
  await tab.form.textbox("Your words").pressSequentially("be");
  const second = inbox.run("ask", file(words("<b>Second</b>")), "--agent", "<i>x");
  await tab.waiting(2);
  await tab.page.keyboard.type("fore");

  await tab.row(/<b>Second<\/b>.*<i>x/).click();
  await until("the store has the draft", async () => (await (await post(await first.url(), "view", { id: "k" })).json()).draft.includes("before"));
  await tab.page.reload();
  await answer(tab, "out of turn");
  assert.deepEqual((await second.done).result.responses, { words: "out of turn" });
  await tab.form.submit();
  assert.deepEqual((await first.done).result.responses, { words: "before" });
  assert.deepEqual(inbox.opened(), []);
});

test("a second Enter does not submit the next form's defaults", async (t) => {
  const inbox = newInbox(t);
  const form = formOf({ id: "words", type: "text_input", text: "Your words", default: "a default" });
  for (const id of ["a", "b"]) await inbox.ask(form, "--id", id, "--timeout", "0").done;
  // On this clock, a minute passes between any two keys.
  const tab = await inbox.tab({ before: (page) => page.addInitScript("{ let now = 0; performance.now = () => (now += 60000) }") });
  await tab.form.textbox("Your words").press("End");
  await tab.form.keys("Enter");
  await tab.says("Saved.");
  await until("the next has the focus", () => tab.form.hasFocus(tab.form.textbox("Your words")));
  await tab.form.keys("Enter", "Enter");
  await tab.says("only after another key");
  assert.equal(await tab.record("b").state(), "open");
  await tab.form.keys("End", "Enter");
  await tab.says("Nothing is waiting");
});

test("a person who is elsewhere is notified", async (t) => {
  const inbox = newInbox(t);
  const away = `document.hasFocus = () => false; window.notices = [];
    window.Notification = class { static permission = "granted"; constructor(title, { body }) { notices.push([title, body]) } }`;
  const tab = await inbox.tab({ before: (page) => page.addInitScript(away) });
  await tab.says("Nothing is waiting");
  inbox.ask(words(), "--agent", "reviewer");
  await tab.form.until("wasm");
  assert.deepEqual(await tab.page.evaluate("notices"), [["Words", "Asked by reviewer"]]);
});

test("a tab that can tell the person nothing says so, for the desktop to be notified", async (t) => {
  const inbox = newInbox(t);
  const sent = [];
  const { page } = await inbox.tab({ before: (page) => page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(payload))) });
  await until("it is watching", () => sent.at(-1) == "watching");
  await page.evaluate('document.hasFocus = () => false; dispatchEvent(new Event("blur"))');
  await until("it is away", () => sent.at(-1) == "away");
});

test("askform inbox sends the browser a link that works once", async (t) => {
  const inbox = newInbox(t);
  const url = await inbox.run("inbox").url();
  const link = await until("a browser is opened", () => inbox.opened()[0]);
  assert.ok(!link.includes(new URL(url).searchParams.get("token")));
  assert.deepEqual([(await fetch(link)).url, (await fetch(link)).status], [url, 403]);
});

test("the server judges every answer, and the form opens again at a refusal", async (t) => {
  const inbox = newInbox(t);
  const asker = inbox.ask(formOf({ id: "words", type: "text_input", text: "Your words", pattern: "^(.*)*..." }), "--id", "k");
  const url = await asker.url();
  for (const reply of ['{"words":"x"}', "", "y", '{"action":"cancel"}', '{"action":"accept"}', '{"form_id":"other","answers":{"words":"long"}}']) {
    assert.equal((await post(url, "answer", { id: "k", reply })).status, 422, reply);
  }
  // With no module, no rule for this pattern and no first check, a bad answer gets as far as the server.
  const tab = await inbox.tab({
    async before(page) {
      await page.route(/wasm\.gz/, (route) => route.abort());
      await page.route(/check/, (route) => route.fulfill({ status: 500, body: "" }), { times: 1 });
    },
  });
  await answer(tab, "x");
  await tab.says("Not sent:");
  await until("the problem shows", async () => (await tab.form.problems()).length);
  assert.equal(await tab.form.textbox("Your words").inputValue(), "x");
  await answer(tab, "long enough");
  assert.deepEqual((await asker.done).result.responses, { words: "long enough" });
  await tab.says("Received.");
  assert.doesNotMatch(await tab.unfold("k"), /to be checked/);
});

test("a record without its controls shows the result, and no default", async (t) => {
  const inbox = newInbox(t);
  const asker = inbox.ask(formOf({ id: "words", type: "text_input", default: "a default" }), "--id", "k");
  await post(await asker.url(), "answer", { id: "k", reply: '{"words":"given"}' });
  const tab = await inbox.tab();
  assert.match(await tab.unfold("k"), /"words":"given"/);
  assert.equal(await tab.page.locator("ask-form").count(), 0);
});

// Its drafts list the fields by position, so this also fails if a kind's fields change.
test("a store of format 1 opens whole", async (t) => {
  const inbox = newInbox(t);
  mkdirSync(inbox.home);
  copyFileSync(new URL("data/inbox-1.db", import.meta.url), join(inbox.home, "inbox.db"));
  assert.equal((await inbox.approve("--tool", "deploy", "--any-folder").done).result.scope, "always");
  const tab = await inbox.tab();
  await tab.form.submit();
  await tab.says("Received.");
  const recordOf = async (id) => (await tab.unfold(id)).replace(id, "");
  assert.equal(await recordOf("drafted"), await recordOf("answered"));
  const resultOf = async (id) => (await inbox.ask(example("everything"), "--id", id).done).result;
  assert.equal((await resultOf("answered")).status, "answered");
  assert.deepEqual(await resultOf("drafted"), await resultOf("answered"));
});

test("the page cannot be framed", async (t) => {
  const inbox = newInbox(t);
  const url = await inbox.url();
  const site = await serve((_, response) => response.writeHead(200, { "Content-Type": "text/html" }).end(`<iframe src="${url}"></iframe>`));
  const { page } = await inbox.tab({ url: site });
  assert.equal(page.frames()[1].url(), "chrome-error://chromewebdata/");
});

test("every example can be answered on the page", async (t) => {
  const inbox = newInbox(t);
  const tab = await inbox.tab();
  for (const name of exampleNames) {
    const asker = inbox.ask(example(name));
    const { responses } = await inInbox(tab, example(name));
    const { code, result } = await asker.done;
    assert.deepEqual([code, result.responses], [0, responses], name);
  }
});
