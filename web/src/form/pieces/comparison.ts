import { dataOf } from "../dom";
import { passesAll, type Comparison } from "../rules/comparison";
import type { Form } from "../types";

export default function comparison(form: Form): void {
  for (const question of form.questions) {
    if (!question.element.matches(".af-comparison")) continue;
    const tests = dataOf<Comparison>(question.element, "data-af-condition");
    question.shows = (earlier) => passesAll(tests, earlier);
  }
}
