// A hidden question keeps what was entered, in case it shows again, but sends none of it.

import { dataOf } from "../dom";
import { isMet, type Condition } from "../rules/condition";
import type { Form } from "../types";

export default function condition(form: Form): void {
  for (const question of form.questions) {
    const condition = dataOf<Condition | null>(question.element, "data-af-condition");
    if (condition) question.shows = (earlier) => isMet(condition, earlier);
  }
}
