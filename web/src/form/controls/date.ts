// A date box gives "" for 31 February and for half a date, and neither must pass for a
// cleared one. A year typed as 27 gives 0027, which nobody meant.

import { judgeDate, type DateRules } from "../rules/date";
import type { Field, Form } from "../types";
import { fieldIn } from "./field";

export default function date(form: Form): void {
  form.useControl(".af-date", (element, rules: DateRules) => {
    const field = form.one<Field>("[name]", element);
    return {
      ...fieldIn(form, element),
      read: () => ({ text: field.value, unfinished: field.validity.badInput || /^(0|\d{5})/.test(field.value) }),
      judge: (entry) => judgeDate(entry, rules),
    };
  });
}
