/*! piece af-tap */

// An option with a button that answers at once. Picking it in any other way
// only moves to that button.

import { all, one } from "../dom";
import { submit } from "../send";
import type { Control } from "../types";

for (const option of all(".af-tap")) {
  const toggle = one<Control>("input", option);
  const button = one("button", option);
  toggle.hidden = true;
  toggle.onclick = () => {
    button.focus();
  };
  button.onclick = () => {
    toggle.checked = true;
    submit.click();
  };
}
