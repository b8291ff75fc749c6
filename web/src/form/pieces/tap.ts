/*! piece af-tap */

// An option with a button that answers at once. Picking it in any other way
// only moves to that button.

import { all, onClick, one } from "../dom";
import { hooks, state } from "../form";
import { submit } from "../send";
import type { Control } from "../types";

for (const option of all(".af-tap")) {
  const toggle = one<Control>("input", option);
  const button = one("button", option);
  // In the record, the toggle tells a screen reader which side was taken.
  hooks.push(() => (toggle.hidden = state == "open"));
  onClick(toggle, () => {
    button.focus();
  });
  onClick(button, () => {
    toggle.checked = true;
    submit.click();
  });
}
