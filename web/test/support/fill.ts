// Answers any example form, knowing only what a person would see.

import { validate } from "./cli.ts";

const typed = [
  ["input[name]:has(~ * > [type=date])", "2027-03-15"],
  ["input[inputmode=email]", "ops@example.com"],
  ["input[inputmode]", "5"],
  ["input[name]:not([type])", "billing"],
  ["[role=group] input:not([type])", "billing"],
];

/** Presses on with nothing entered, calls onProblems if that fails, then answers, calls onFilled and submits. */
export async function fillIn(form, onProblems, onFilled?) {
  const visible = (selector) => form.element.locator(selector).filter({ visible: true });
  const onward = form.button(/^(Submit|Next|Switch to this)$/).first();

  await onward.click();
  if ((await form.problems()).length) await onProblems();

  for (let step = 0; (await form.state()) == "open"; step++) {
    if (step > 10) throw new Error(`the form does not close: ${await form.problems()}`);
    for (const group of await visible("fieldset:not(:has(fieldset)):not(:has(:checked))").elementHandles()) {
      await (await group.$("input[name]"))?.check();
    }
    for (const [selector, text] of typed) {
      for (const field of await visible(selector).all()) {
        if (!(await field.inputValue())) await field.fill(text);
      }
    }
    await onFilled?.();
    await onward.click();
  }
}

/** Answers the form that is open in a tab of the inbox. Gives the text that was shown, and the responses sent. */
export async function inInbox(tab, form) {
  let seen = "";
  const state = async () => {
    const open = await tab.form.element.count();
    if (open) seen += await tab.form.text();
    return open ? "open" : "closed";
  };
  await tab.form.element.waitFor();
  await state();
  await tab.page.waitForTimeout(600); // A form that has just opened ignores clicks.
  const sent = tab.page.waitForRequest(/\/answer/);
  await fillIn({ ...tab.form, state }, () => undefined, state); // A follow-up shows only once it is due.
  const { reply } = (await sent).postDataJSON();
  return { seen, responses: validate(form, reply).responses };
}
