// What is left after Submit, Decline or cancel(), and what survives a remount.

import assert from "node:assert/strict";
import { test } from "node:test";

import { example, formOf } from "./support/cli.ts";
import { engines, fragment, inject, onBothEngines, show } from "./support/host.ts";

const mixed = formOf(
  { id: "one", type: "single_select", options: ["North", "South"], allow_other: true },
  { id: "many", type: "multi_select", options: ["lint", "docs"] },
  { id: "story", type: "textarea" },
  { id: "order", type: "ranking", options: ["Speed", "Cost"] },
);

async function enter(form) {
  await form.textbox("Other").fill("East");
  await form.radio("South").check();
  await form.checkbox("docs").check();
  await form.textbox("story").fill("Two\nlines");
  await form.button(/up: Cost/).click();
  await form.element.getByText("Add a note").click();
  await form.textbox("Note").fill("Ask again in March");
}

const responses = { one: "South", many: ["docs"], story: "Two\nlines", order: ["Cost", "Speed"] };

async function assertShows(form, shown, notShown = []) {
  const visible = (text) => form.element.getByText(text).filter({ visible: true }).count();
  for (const text of shown) assert.equal(await visible(text), 1, `${text} shows`);
  for (const text of notShown) assert.equal(await visible(text), 0, `${text} does not show`);
}

async function assertTakesNoInput(form) {
  assert.equal(await form.element.locator("input:enabled, textarea:enabled:not([readonly])").count(), 0);
  const [state, sent] = [await form.state(), await form.sent()];
  await form.element.evaluate((host) => {
    for (const button of host.shadowRoot.querySelectorAll("button")) {
      if (/Submit|Decline/.test(button.textContent)) button.click();
    }
    host.cancel();
  });
  assert.deepEqual([await form.state(), await form.sent()], [state, sent]);
}

onBothEngines("the record shows the answers, and offers the reply to copy", mixed, async (form) => {
  await enter(form);
  await form.submit();
  await assertShows(form, ["Answered", "South", "docs", "Two lines", "Cost", "Ask again in March", "If it is not in the chat"], ["North", "lint", "East"]);
  assert.ok(await form.hasFocus(form.button("Copy reply")));
  assert.equal(await form.element.getByRole("radio", { name: "South", checked: true }).count(), 1, "a screen reader finds the pick");
  await assertTakesNoInput(form);

  await form.button("Copy reply").click();
  await form.frame.evaluate(() => document.body.append(Object.assign(document.createElement("textarea"), { id: "paste" })));
  await form.frame.locator("#paste").press("ControlOrMeta+v");
  assert.deepEqual([await form.frame.locator("#paste").inputValue()], await form.sent());
});

onBothEngines("Decline sends the note and no answers", mixed, async (form) => {
  await enter(form);
  await form.button("Decline").click();
  assert.deepEqual(await form.result(), { success: false, status: "declined", note: "Ask again in March" });
  assert.doesNotMatch((await form.sent())[0], /South|lines/);
  assert.equal(await form.state(), "declined");
  await assertShows(form, ["Declined", "Two lines"]);
  await assertTakesNoInput(form);
});

onBothEngines("cancel() keeps all typed text, and sends nothing", mixed, async (form) => {
  await enter(form);
  await form.element.evaluate((host) => host.cancel());
  assert.equal(await form.state(), "cancelled");
  assert.deepEqual([await form.sent(), await form.frame.evaluate(() => window.events)], [[], []]);
  await assertShows(form, ["Cancelled", "East", "Two lines", "Ask again in March"], ["Copy reply"]);
  assert.equal(await form.group("Question one (not sent)").count(), 1);
  await assertTakesNoInput(form);
});

onBothEngines("a copied form has markers, open and closed", mixed, async (form) => {
  const copied = async () => {
    await form.element.getByRole("heading").click();
    await form.keys("ControlOrMeta+a", "ControlOrMeta+c");
    return form.page.evaluate(() => navigator.clipboard.readText());
  };
  const markers = /^\( \) North\n+\(\*\) South\n[^]*^\[ \] lint\n+\[x\] docs$/m;
  await enter(form);
  assert.match(await copied(), markers);
  await form.submit();
  assert.match(await copied(), markers);
  assert.match(await copied(), /Two\nlines/);
}, { sandbox: false, context: { permissions: ["clipboard-read"] } });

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
    for (const damaged of ["{", "null", '["answered"]', '["open",[]]']) {
      await form.frame.evaluate((damaged) => {
        for (const storage of [localStorage, sessionStorage]) storage[storage.key(0)] = damaged;
      }, damaged);
      await remount(form);
      assert.equal(await form.state(), "open", damaged);
      assert.equal(await form.textbox("Which service").inputValue(), "billing-api", damaged);
    }
  });
}
