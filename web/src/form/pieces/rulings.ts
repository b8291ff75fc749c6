/*! piece af-rulings */

// A row with no ruling sends no key. With none at all, the question is cleared.

import { all } from "../dom";
import { answers, hooks } from "../form";
import type { Control } from "../types";

hooks.push(() => {
  for (const question of all("[data-af-rulings]")) {
    for (const { name } of all<Control>("[name]", question)) {
      if (!answers[name]) delete answers[name];
    }
    if (!question.querySelector(":checked")) answers[question.getAttribute("data-af-rulings")!] = {};
  }
});
