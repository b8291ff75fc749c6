/*! piece af-condition */

// Stands in for the Go engine's own reading of show_if. A hidden question keeps
// what was entered, in case it shows again, but sends none of it.

import { link } from "../context";
import { all } from "../dom";
import { answers, hooks } from "../form";
import type { Control } from "../types";

/** A number that only the validator can read may match, and a question must not go unseen. */
const matches = (given: unknown, wanted: unknown): boolean => {
  if (typeof wanted != "number" || typeof given != "string") return given == wanted;
  const number = +given.replace(/[\s']/g, "").replace(",", ".");
  return /\p{N}/u.test(given) && (number == wanted || isNaN(number));
};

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
