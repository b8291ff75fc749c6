import { withComma } from "../rules/comma";
import type { Form } from "../types";

export default function comma(form: Form): void {
  for (const question of form.questions) {
    const habit = question.element.getAttribute("data-af-comma");
    if (habit) question.judge = withComma(question.judge!, habit);
  }
}
