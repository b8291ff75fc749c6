// Restores what an inline fragment leaves out of a run of options; see abridge in package web.

import type { Field, Form } from "../types";

export default function ditto({ all }: Form): void {
  let group: Field;
  for (const toggle of all<Field>("input")) {
    if (toggle.name) group = toggle;
    if (toggle.matches(".af-ditto")) {
      toggle.type = group!.type;
      toggle.name = group!.name;
      toggle.value = (toggle.nextSibling as Text).data;
    }
  }
}
