// What the shapes with options share: radios or checkboxes, and perhaps own words.

import type { Control, Field, Form } from "../types";

export function togglesIn({ all, one }: Form, group: HTMLElement): Omit<Control, "judge"> {
  const options = all<Field>("[name]:not(.af-own)", group);
  const own = one<Field>(".af-own", group) as Field | undefined;
  const words = one<Field>("textarea", group) as Field | undefined;
  return {
    read: () => ({
      picked: options.filter((option) => option.checked).map((option) => option.value),
      own: own?.checked,
      text: words?.value,
    }),
    write(entry) {
      for (const option of options) option.checked = entry.picked!.includes(option.value);
      if (own) [own.checked, words!.value] = [entry.own!, entry.text!];
    },
  };
}
