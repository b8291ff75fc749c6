import { judgeNumber, type NumberRules } from "../rules/number";
import type { Form } from "../types";
import { fieldIn } from "./field";

export default function number(form: Form): void {
  form.useControl(".af-number", (element, rules: NumberRules) => ({
    ...fieldIn(form, element),
    judge: (entry) => judgeNumber(entry, rules),
  }));
}
