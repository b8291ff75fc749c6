import { bare, measured } from "../rules/measure";
import type { Field, Form } from "../types";

export default function measure(form: Form): void {
  for (const question of form.questions) {
    const { element, rules } = question;
    if (!element.matches(".af-measure")) continue;
    question.judge = measured(question.judge!, rules);

    // A record has the unit once, and only beside a number.
    for (const unit of form.all(".af-unit", element)) {
      const box = form.one<Field>("input", element);
      form.hooks.push(() => {
        unit.hidden = form.draft.state != "open" && (!box.value || bare(box.value, rules) != box.value);
      });
    }
  }
}
