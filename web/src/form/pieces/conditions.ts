/*! piece af-condition */

// Stands in for the Go engine's own reading of show_if. A hidden question keeps
// what was entered, in case it shows again, but sends none of it.

import { link } from "../context";
import { all } from "../dom";
import { answers, hooks } from "../form";
import type { Control } from "../types";

const matches = (given: unknown, wanted: unknown): boolean =>
  typeof wanted == "number" ? parseFloat(String(given).replace(",", ".")) == wanted : given == wanted;

hooks.push(() => {
  if (!INLINE && link().render) return;
  for (const question of all("[data-af-condition]")) {
    const [field, values] = JSON.parse(question.getAttribute("data-af-condition")!) as [string, unknown[]];
    question.hidden = ![answers[field]].flat().some((given) => values.some((wanted) => matches(given, wanted)));
    if (question.hidden) {
      for (const { name } of all<Control>("[name]", question)) delete answers[name];
      delete answers[question.getAttribute("data-af-rulings") ?? ""];
    }
  }
});
