// kill -9 of an asker or of the page's server, at each moment of an answer.

import assert from "node:assert/strict";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";

import { formOf } from "./support/cli.ts";
import { newInbox, post, until } from "./support/inbox.ts";

const form = formOf({ id: "words", type: "textarea", text: "Your words" });
const typed = { words: "two\nlines" };

for (const victim of ["the asker", "the server", "both"]) {
  for (const moment of ["before the submit", "as the answer leaves", "before the acknowledgement arrives", "after the submit"]) {
    test(`killing ${victim} ${moment} loses nothing`, async (t) => {
      const inbox = newInbox(t);
      let asker = inbox.ask(form, "--id", "k");
      const url = await asker.url();
      let killed = false;
      const kill = async () => {
        if (victim != "the server") await asker.kill();
        if (victim != "the asker") await inbox.killServer();
        asker = inbox.ask(form, "--id", "k");
        assert.equal(await inbox.url(), url);
        killed = true;
      };
      let tab = await inbox.tab({ url });
      await tab.form.textbox("Your words").fill(typed.words);

      if (moment == "before the submit") {
        await until("the draft is saved", async () => (await (await post(url, "view", { id: "k" })).json()).draft);
        await kill();
        tab = await inbox.tab({ url }); // Another browser, so the draft is the store's.
      }
      const cut = async (route) => {
        if (moment.includes("acknowledgement")) assert.ok((await route.fetch()).ok());
        await kill();
        await route.abort();
      };
      if (/leaves|arrives/.test(moment)) await tab.page.route(/answer/, cut, { times: 1 });
      await tab.form.submit();
      await tab.says(/Received\.|Saved\./);
      if (moment == "after the submit") await kill();
      await until("the kill is over", () => killed); // The tab may hear of the answer by its socket before that.

      assert.deepEqual((await asker.done).result.responses, typed);
      await tab.page.reload();
      assert.match(await tab.unfold("k"), /two\nlines[^]*Received/);
      assert.equal(await tab.page.locator("ask-form").count(), 1);
    });
  }
}

test("what is typed and submitted while nothing serves the page arrives when something does", async (t) => {
  const inbox = newInbox(t);
  await inbox.ask(formOf({ id: "n", type: "number" }), "--timeout", "0").done;
  await inbox.ask(form, "--id", "k", "--timeout", "0").done;
  let fetched;
  const tab = await inbox.tab({ before: (page) => void (fetched = page.waitForResponse((response) => response.request().postData()?.includes('"k"'))) });
  await tab.form.until("wasm");
  await (await fetched).finished();
  await inbox.killServer();
  await tab.says("Reconnecting");
  await tab.row("Your words").click(); // It has never been opened.
  await tab.form.textbox("Your words").click();
  await tab.form.textbox("Your words").fill("first");
  await tab.page.goto("about:blank");

  await tab.page.goto(await inbox.url());
  await tab.row("Your words").click();
  assert.equal(await tab.form.textbox("Your words").inputValue(), "first");
  await inbox.killServer();
  await tab.form.textbox("Your words").fill(typed.words);
  await tab.form.submit();
  assert.doesNotMatch(await tab.record("k").text(), /Received/);

  assert.deepEqual((await inbox.ask(form, "--id", "k").done).result.responses, typed);
  await tab.says("Received.");
  await tab.page.getByText("Reconnecting").waitFor({ state: "hidden" });
});

test("a question whose asker was killed says that nobody is waiting, until one is", async (t) => {
  const inbox = newInbox(t);
  const id = "it's `$HOME`";
  const asker = inbox.ask(form, "--id", id);
  const tab = await inbox.tab({ url: await asker.url() });
  await tab.form.textbox("Your words").fill(typed.words);
  assert.equal(await tab.page.getByText(/Nobody/).count(), 0);
  await asker.kill();
  await tab.row("Nobody waiting").waitFor();
  assert.equal(await tab.page.locator("#stage .notice code").first().textContent(), "--id 'it'\\''s `$HOME`'");
  assert.equal((await inbox.pending())[0].awaited, false);
  inbox.ask(form, "--id", id);
  await tab.page.getByText(/Nobody/).first().waitFor({ state: "detached" });
  assert.equal(await tab.form.textbox("Your words").inputValue(), typed.words);
});

test("a waiting asker starts the server again", async (t) => {
  const inbox = newInbox(t);
  const asker = inbox.ask(form);
  const tab = await inbox.tab({ url: await asker.url() });
  await tab.form.textbox("Your words").fill(typed.words);
  await inbox.killServer();
  await tab.form.submit();
  assert.deepEqual((await asker.done).result.responses, typed);
});

test("if another program takes the port, the page moves, and the token is not given to it", async (t) => {
  const inbox = newInbox(t);
  const before = new URL(await inbox.url());
  await inbox.killServer();
  const seen = [];
  const squatter = createServer((request, response) => response.end(`${seen.push(request.url)}`));
  t.after(() => squatter.close());
  // A killed process holds its port until its last thread has ended.
  await until("the port is free", () => once(squatter.listen(+before.port, "127.0.0.1"), "listening").catch(() => false));

  const after = new URL(await inbox.url());
  assert.notEqual(after.port, before.port);
  assert.notEqual(after.search, before.search);
  assert.ok(seen.length && !seen.join().includes(before.searchParams.get("token")));
  const refused = await inbox.run("inbox", "--no-open", "--addr", before.host).done;
  assert.equal(refused.code, 2);
  assert.match(refused.stderr, /cannot listen.*in use/);
});

test("removing the store ends the wait with an error, and ends the server", async (t) => {
  const inbox = newInbox(t);
  const asker = inbox.ask(form);
  const url = await asker.url();
  rmSync(inbox.home, { recursive: true });
  const { code, stdout, stderr } = await asker.done;
  assert.deepEqual([code, stdout], [2, ""]);
  assert.match(stderr, /removed or replaced/);
  await assert.rejects(fetch(url));
});
