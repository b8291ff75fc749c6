/*! piece af-list */

// Checkboxes: their answer is a list, and like radios they are one stop for
// Tab, with arrow keys between them.

import { all } from "../dom";
import { answers, hooks } from "../form";
import type { Control } from "../types";

for (const list of all(".af-list")) {
  const boxes = all<Control>("[name]", list);
  const first = boxes[0]!;

  list.onkeydown = (event) => {
    const shown = boxes.filter((box) => box.offsetParent);
    const at = shown.indexOf(event.target as Control);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (at < 0) return;
    for (const box of boxes) box.tabIndex = box == shown[at] ? 0 : -1;
    if (step) {
      event.preventDefault();
      shown[at + step]?.focus();
    }
  };

  hooks.push(() => {
    const ticked = boxes.filter((box) => box.checked);
    answers[first.name] = ticked.filter((box) => !box.matches(".af-own")).map((box) => box.value);
    first.setCustomValidity(list.matches(".af-needs-one") && !ticked[0] ? "Choose at least one option." : "");
  });
}
