// The record of a form that was not sent shows what the person entered, and none of
// what the agent had filled in. The draft keeps both.

import { isToggle } from "../dom";
import type { Field, Form } from "../types";

export default function prefilled(form: Form): void {
  form.hooks.push(() => {
    if (form.draft.state == "open" || form.draft.state == "answered") return;
    for (const field of form.all<Field>("[name],.af-own-words")) {
      if (field.defaultChecked) field.checked = false;
      if (!isToggle(field) && field.value == field.defaultValue) field.value = "";
    }
  });
}
