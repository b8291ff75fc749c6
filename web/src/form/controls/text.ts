import { judgeText, type TextRules } from "../rules/text";
import type { Form } from "../types";
import { fieldIn } from "./field";

export default function text(form: Form): void {
  form.useControl(".af-text", (element, rules: TextRules) => ({
    ...fieldIn(form, element),
    judge: (entry) => judgeText(entry, rules),
  }));
}
