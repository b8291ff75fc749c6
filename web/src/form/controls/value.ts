import { judgeValue, type ValueRules } from "../rules/value";
import type { Field, Form } from "../types";
import { fieldIn } from "./field";
import { togglesIn } from "./toggles";

export default function value(form: Form): void {
  form.useControl(".af-value", (element, rules: ValueRules) => {
    const json = form.one(".af-json", element);
    const box = fieldIn(form, json);
    const properties = form.all(".af-property", element);
    const rows = properties.map(
      (row, i) => [rules.fields[i]!.key, (row.matches("fieldset") ? togglesIn : fieldIn)(form, row)] as const,
    );
    // JSON is the answer whenever there is some, so the fields show only without it.
    form.hooks.push(() => {
      if (!rows[0]) return;
      json.hidden = !form.one<Field>("[name]", json).value && !json.matches(":focus-within");
      for (const row of properties) {
        row.hidden = !json.hidden;
        // The question's own slot has just marked every field.
        if (form.one(".af-slot", row).textContent)
          for (const field of form.all("[name]", row)) field.ariaInvalid = "true";
      }
    });
    json.addEventListener("focusout", () => setTimeout(form.refresh));
    return {
      read: () => ({ ...box.read(), rows: Object.fromEntries(rows.map(([key, row]) => [key, row.read()])) }),
      write(entry) {
        box.write(entry);
        for (const [key, row] of rows) row.write(entry.rows![key]!);
      },
      judge: (entry) => judgeValue(entry, rules),
    };
  });
}
