// Like radios, the checkboxes are one stop for Tab, with arrow keys between them.

import { judgeMany, type ListRules } from "../rules/many";
import type { Field, Form } from "../types";
import { togglesIn } from "./toggles";

export default function many(form: Form): void {
  form.useControl(".af-many", (element, rules: ListRules) => {
    const boxes = form.all<Field>("[name]", element);
    element.onkeydown = (event) => {
      const shown = boxes.filter((box) => box.offsetParent);
      const at = shown.indexOf(event.target as Field);
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (at < 0) return;
      for (const box of boxes) box.tabIndex = box == shown[at] ? 0 : -1;
      if (step) {
        event.preventDefault();
        shown[at + step]?.focus();
      }
    };
    return { ...togglesIn(form, element), judge: (entry) => judgeMany(entry, rules) };
  });
}
