/*! piece af-filter */

// What is picked, and Other, always stay in sight: nothing unseen is sent.

import { all, isTaken, one } from "../dom";
import { hooks, state } from "../form";
import type { Control } from "../types";

const searchable = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

for (const filter of all(".af-filter")) {
  const field = one<Control>("input", filter);
  const options = all("[data-af-option]:not(.af-other)", filter.parentElement!);
  const texts = options.map((option) => {
    const label = option.querySelector("label") ?? option;
    return searchable(label.textContent);
  });
  let applied: string;

  // Enter here moves to the first match, and does not submit.
  field.onkeydown = (event) => {
    event.stopPropagation();
    if (!isTaken(event) && (event.key == "Enter" || event.key == "ArrowDown")) {
      event.preventDefault();
      options.find((_, i) => texts[i]!.includes(applied))?.querySelector("input")?.focus();
    }
  };

  hooks.push(() => {
    const sought = state == "open" ? searchable(field.value.trim()) : "";
    if (sought === applied) return;
    applied = sought;
    options.forEach((option, i) => (option.hidden = !texts[i]!.includes(sought) && !option.querySelector(":checked")));
    const shown = options.filter((option) => !option.hidden);
    // Checkboxes have one stop for Tab, which may just have been hidden.
    if (shown[0] && sought) one("input", shown[0]).tabIndex = 0;
    one("small", filter).textContent = sought && `${shown.length} of ${options.length} shown`;
  });
}
