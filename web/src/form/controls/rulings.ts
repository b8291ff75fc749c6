import { judgeRulings, type RulingRules } from "../rules/rulings";
import type { Form } from "../types";
import { togglesIn } from "./toggles";

export default function rulings(form: Form): void {
  form.useControl(".af-rulings", (element, rules: RulingRules) => {
    const rows = form.all("fieldset", element).map((row, i) => [rules.items[i]!, togglesIn(form, row)] as const);
    return {
      read: () => ({ rows: Object.fromEntries(rows.map(([item, row]) => [item, row.read()])) }),
      write(entry) {
        for (const [item, row] of rows) row.write(entry.rows![item]!);
      },
      judge: (entry) => judgeRulings(entry, rules),
    };
  });
}
