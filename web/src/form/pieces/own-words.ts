// A field whose text stands in for an option: Other, or the wording of an edit.

import { trim } from "../rules/space";
import type { Field, Form } from "../types";

export default function ownWords(form: Form): void {
  const { all, one } = form;
  for (const field of all<Field>(".af-own-words")) {
    const group = field.closest("fieldset")!;
    const toggle = one<Field>(".af-own", group);
    const slot = one(".af-slot", group);
    const home = slot.previousElementSibling!;
    const { openBox } = form;
    const pick = (): void => {
      if (toggle.checked) return;
      toggle.checked = true;
      form.refresh();
    };

    field.onclick = field.oninput = pick;
    // Arrow keys click a radio too, and must be able to pass over this one.
    toggle.onclick = (event) => {
      if (toggle.checked && event.detail) field.focus();
    };
    form.openBox = (target) => {
      if (target != toggle) return openBox?.(target);
      pick();
      field.focus();
      field.selectionStart = field.value.length;
      return field;
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.target == field && event.key == "Enter") pick();
    };
    form.card.addEventListener("keydown", onKey, true);

    // Where the words are missing, the hint and the focus go to their field.
    form.hooks.push(() => {
      const missing = toggle.checked && !trim(field.value) && !!slot.textContent;
      const anchor = missing ? field.parentElement! : home;
      if (anchor.nextSibling != slot) anchor.after(slot);
      for (const other of missing ? all("[name]", group) : [field]) other.ariaInvalid = "false";
      field.tabIndex = toggle.checked ? 0 : -1;
    });
  }
}
