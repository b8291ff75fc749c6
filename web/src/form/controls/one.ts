import { judgeOne, type PickRules } from "../rules/one";
import type { Form } from "../types";
import { togglesIn } from "./toggles";

export default function one(form: Form): void {
  form.useControl(".af-one", (element, rules: PickRules) => ({
    ...togglesIn(form, element),
    judge: (entry) => judgeOne(entry, rules),
  }));
}
