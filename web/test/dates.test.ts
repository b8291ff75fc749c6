// A date is read by its form's language, whatever the browser's is.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assertAccessible } from "./support/axe.ts";
import { formOf } from "./support/cli.ts";
import { engines, inject, onBothEngines, show } from "./support/host.ts";

const day = formOf({ id: "day", type: "date" });
const german = { ...day, lang: "de" };
const pickerOf = (form) => form.element.locator("[type=date]");

for (const [typed, words, iso] of [["15.03.2027", "Montag, 15. März 2027", "2027-03-15"], ["3.4.2027", "Samstag, 3. April 2027", "2027-04-03"]]) {
  onBothEngines(`${typed} in a German form, in an American browser`, german, async (form) => {
    await form.textbox("day").pressSequentially(typed);
    assert.ok((await form.text()).includes(words));
    assert.equal(await pickerOf(form).inputValue(), iso);
    await form.keys("Enter");
    assert.deepEqual(await form.responses(), { day: iso });
    assert.ok((await form.text()).includes(words), "the record has it too");
  });
}

onBothEngines("a date with two readings is asked again, in a browser that has an order", day, async (form) => {
  await form.textbox("day").fill("3/4/2027");
  await form.submit();
  assert.deepEqual(await form.problems(), ["The month is unclear: this could mean 3 April 2027 or 4 March 2027. Enter the one you mean."]);
  assert.doesNotMatch(await form.text(), /day, /);
  await form.textbox("day").fill("4 March 2027");
  await assertAccessible(form.element);
  await form.submit();
  assert.deepEqual(await form.responses(), { day: "2027-03-04" });
}, { sandbox: false, context: { locale: "de-DE" } });

onBothEngines("the picker opens at the typed day and fills in the box, and keys typed on it go to the box", german, async (form) => {
  const opened = async () => form.frame.waitForFunction((picker) => picker.matches(":open"), await pickerOf(form).elementHandle());
  await form.textbox("day").fill("15.03.2027");
  await pickerOf(form).click();
  await opened();
  await form.keys("ArrowRight", "Enter");
  await form.element.getByText("Dienstag, 16. März 2027").waitFor();
  assert.equal(await form.textbox("day").inputValue(), "2027-03-16");

  await form.page.mouse.move(0, 0);
  await form.textbox("day").focus();
  await form.keys("Tab", "Space");
  await opened();
  await form.keys("ArrowDown", "Enter");
  await form.element.getByText("Dienstag, 23. März 2027").waitFor();

  await form.textbox("day").fill("");
  await form.keys("Tab", "Tab");
  assert.ok(await form.hasFocus(form.button("Senden")), "the picker is one stop");
  await form.keys("Shift+Tab");
  await form.page.keyboard.type("01.02.2027\n");
  assert.deepEqual(await form.responses(), { day: "2027-02-01" });
});

test("a tap opens the picker", async (t) => {
  const form = await show(t, day, "none", { context: { hasTouch: true, wholeBrowser: true } });
  await pickerOf(form).tap();
  await form.frame.waitForFunction((picker) => picker.matches(":open"), await pickerOf(form).elementHandle());
  await form.keys("Enter");
  await form.element.getByText(/day, \d+ \w+ \d{4}/).waitFor();
});

for (const engine of engines) {
  test(`half a date is kept in the draft, and in the record of a form that was not sent (${engine})`, async (t) => {
    const form = await show(t, german, engine, { sandbox: false });
    await form.textbox("day").pressSequentially("15.03.");
    await form.page.reload();
    await inject(form.frame, form.code);
    await form.until(engine);
    assert.equal(await form.textbox("day").inputValue(), "15.03.");
    await form.element.evaluate((host) => host.cancel());
    assert.match(await form.text(), /15\.03\./);
  });
}
