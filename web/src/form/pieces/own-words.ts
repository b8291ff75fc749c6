/*! piece af-own-words */

// A field whose text stands in for a toggle: Other, or the wording of an edit.

import { all, one } from "../dom";
import { answers, hooks } from "../form";
import type { Control } from "../types";

for (const field of all<Control>("[data-af-own-words]")) {
  const toggle = one<Control>(".af-own", field.closest("fieldset")!);

  field.oninput = () => {
    if (field.value) toggle.checked = true;
  };
  // Arrow keys click a radio too, and must be able to pass over this one.
  toggle.onclick = (event) => {
    if (toggle.checked && (event.detail || !event.isTrusted)) field.focus();
  };

  hooks.push(() => {
    const others = answers[toggle.name];
    const own = { [field.getAttribute("data-af-own-words")!]: field.value };
    if (toggle.checked) answers[toggle.name] = Array.isArray(others) ? [...(others as unknown[]), own] : own;
    field.tabIndex = toggle.checked ? 0 : -1;
    field.setCustomValidity(toggle.checked && !field.value.trim() ? "Write your own words, or choose another option." : "");
  });
}
