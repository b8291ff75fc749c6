// What survives a remount, a reload, another tab and an upgrade.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { example, formOf } from "./support/cli.ts";
import { engines, fragment, inject, show, widget } from "./support/host.ts";
import { assertShows, assertTakesNoInput, enter, mixed, responses } from "./support/mixed.ts";

/** What the first release left in a browser's storage, on each engine. */
const released = JSON.parse(readFileSync(new URL("data/drafts-1.json", import.meta.url), "utf8"));

for (const engine of engines) {
  const remount = async (form, code = form.code) => {
    await inject(form.frame, code);
    await form.until(engine);
  };
  const withStorage = { sandbox: "allow-scripts allow-same-origin" };

  for (const blocked of ["nothing", "localStorage", "sessionStorage"]) {
    test(`the draft and the record survive a remount, with ${blocked} blocked (${engine})`, async (t) => {
      const form = await show(t, mixed, engine, withStorage);
      await form.frame.evaluate((name) => Object.defineProperty(window, name, { get() { throw new Error("blocked"); } }), blocked);
      await enter(form);
      await remount(form);
      assert.equal(await form.textbox("Other").inputValue(), "East");
      await form.submit();

      await remount(form);
      assert.equal(await form.state(), "answered");
      assert.deepEqual(await form.result(), { success: true, status: "answered", responses, defaulted: [], note: "Ask again in March" });
      await assertShows(form, ["South", "Two lines", "Copy reply"]);
      await assertTakesNoInput(form);

      await remount(form, fragment(mixed, engine));
      assert.equal(await form.state(), "open", "asked again, it opens fresh");
      assert.equal(await form.element.locator(":checked").count(), 0);
    });
  }

  test(`another form under the same instance opens fresh (${engine})`, async (t) => {
    const form = await show(t, example("decision"), engine, withStorage);
    await remount(form, fragment(formOf({ id: "a", type: "boolean" }), engine, "--instance-id", "same"));
    await form.radio("Yes").check();
    await form.submit();
    await remount(form, fragment(example("confirm"), engine, "--instance-id", "same"));
    assert.deepEqual([await form.state(), await form.element.locator(":checked").count()], ["open", 0]);
  });

  test(`a reload returns to the same step (${engine})`, async (t) => {
    const form = await show(t, example("steps"), engine, { sandbox: false });
    await form.radio("CSV").check();
    await form.keys("Enter", "1", "Enter", "o");
    await form.page.reload();
    await remount(form);
    assert.equal(await form.textbox("address").inputValue(), "o");
  });

  test(`a damaged draft is passed over (${engine})`, async (t) => {
    const form = await show(t, example("intake"), engine, withStorage);
    await form.radio("CSV").check();
    for (const damaged of ["{", "null", '["answered"]', '["open",[]]', '{"savedAt":9e15}', '{"savedAt":9e15,"state":"answered","entries":{}}']) {
      await form.frame.evaluate((damaged) => {
        for (const storage of [localStorage, sessionStorage]) storage[storage.key(0)] = damaged;
      }, damaged);
      await remount(form);
      assert.equal(await form.state(), "open", damaged);
      assert.equal(await form.textbox("Which service").inputValue(), "billing-api", damaged);
    }
  });

  /** The same form in another tab of the same browser. */
  async function otherTab(form) {
    const page = await form.page.context().newPage();
    await page.goto(form.page.url());
    const other = { ...widget(page, page, mixed), code: form.code };
    await remount(other);
    return other;
  }
  const reload = async (form) => {
    await form.page.reload();
    await remount(form);
  };

  test(`reloading an untouched tab loses nothing that another has (${engine})`, async (t) => {
    const first = await show(t, mixed, engine, { sandbox: false });
    const second = await otherTab(first);
    await enter(first);
    await reload(second);
    assert.equal(await second.textbox("story").inputValue(), "Two\nlines");
    await first.page.close();
    await reload(second);
    await second.submit();
    assert.deepEqual(await second.responses(), responses);
  });

  test(`tabs follow each other, and an answer in one closes the other (${engine})`, async (t) => {
    const first = await show(t, mixed, engine, { sandbox: false });
    const second = await otherTab(first);
    await second.textbox("story").fill("Begun here");
    await first.element.getByText("Begun here").waitFor({ state: "attached" });
    await enter(first);
    await first.submit();
    await second.button("Copy reply").waitFor();
    await reload(second);
    assert.deepEqual([await second.state(), await second.sent()], ["answered", []]);
    await assertShows(second, ["South", "Two lines"]);
  });

  test(`a draft is keyed by question id, and pruned after 30 days (${engine})`, async (t) => {
    const form = await show(t, mixed, engine, { sandbox: false });
    assert.equal(await form.page.evaluate(() => localStorage.length), 0, "an untouched form saves nothing");
    await enter(form);
    const [[key, draft]] = await form.page.evaluate(() => Object.entries(localStorage));
    assert.deepEqual(JSON.parse(draft).entries, {
      one: { picked: ["South"], own: false, text: "East" }, many: { picked: ["docs"] }, story: { text: "Two\nlines" }, order: { order: ["Cost", "Speed"], kept: true },
    });

    const aged = (days) => JSON.stringify({ ...JSON.parse(draft), savedAt: Date.now() - days * 86_400_000 });
    const others = { "askform:old": aged(31), "askform:recent": aged(29), "askform:v1:sent": "Received.", "askform:cut": "{", "the page's own": aged(31) };
    await form.page.evaluate((others) => Object.assign(localStorage, others), others);
    await reload(form);
    assert.deepEqual(await form.page.evaluate(() => Object.keys(localStorage).sort()), [key, ...Object.keys(others).slice(1)].sort());
  });

  for (const state of ["open", "answered"]) {
    test(`a draft of format 1 that is ${state} comes back whole (${engine})`, async (t) => {
      const form = await show(t, released.form, engine, { sandbox: false });
      await form.page.evaluate((saved) => Object.assign(localStorage, saved), released[engine][state]);
      const code = fragment(released.form, engine, "--instance-id", "kept");
      await remount(form, code);
      assert.equal(await form.state(), state);
      if (state == "open") {
        assert.equal(await form.element.getByLabel("Other, in your own words").first().inputValue(), "East");
        await form.submit(); // It is at its last step.
        assert.deepEqual(await form.result(), released.result);
        await remount(form, code);
      }
      await assertShows(form, ["Ada", "North", "Tag c", "mine", "Reworded", "7,5", "Later", "A note", "Copy reply"], ["Sooner"]);
      assert.match(await form.text(), /Risk[^]*Cost[^]*Speed/);
    });
  }
}
