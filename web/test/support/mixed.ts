// A form of several shapes, and what tests of its record and its draft ask of it.

import assert from "node:assert/strict";

import { formOf } from "./cli.ts";

export const mixed = formOf(
  { id: "one", type: "single_select", options: ["North", "South"], allow_other: true },
  { id: "many", type: "multi_select", options: ["lint", "docs"] },
  { id: "story", type: "textarea" },
  { id: "order", type: "ranking", options: ["Speed", "Cost"] },
);

export async function enter(form) {
  await form.textbox("Other").fill("East");
  await form.radio("South").check();
  await form.checkbox("docs").check();
  await form.textbox("story").fill("Two\nlines");
  await form.button(/up: Cost/).click();
  await form.element.getByText("Add a note").click();
  await form.textbox("Note").fill("Ask again in March");
}

export const responses = { one: "South", many: ["docs"], story: "Two\nlines", order: ["Cost", "Speed"] };

export async function assertShows(form, shown, notShown = []) {
  const visible = (text) => form.element.getByText(text).filter({ visible: true }).count();
  for (const text of shown) assert.equal(await visible(text), 1, `${text} shows`);
  for (const text of notShown) assert.equal(await visible(text), 0, `${text} does not show`);
}

export async function assertTakesNoInput(form) {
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
