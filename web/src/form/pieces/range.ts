import { calendarOf } from "../controls/date";
import { inRange, type RangeRules } from "../rules/range";
import type { Field, Form } from "../types";

export default function range(form: Form): void {
  const { questions, one } = form;
  const ids = questions.map(({ id }) => id);
  for (const question of questions) {
    if (!question.element.matches(".af-range")) continue;
    const rules: RangeRules = question.rules;
    question.judge = inRange(question.judge!, rules, calendarOf(form), ids);

    // The picker of a range's end opens at its start, and offers no day before that.
    const start = questions.find(({ id }) => id == rules.not_before?.[0])?.element;
    if (!start) continue;
    const picker = one<Field>("[type=date]", question.element);
    const least = picker.min;
    form.hooks.push(() => {
      const day = start.hidden ? "" : one<Field>("[type=date]", start).value;
      picker.min = day > least ? day : least;
    });
  }
}
