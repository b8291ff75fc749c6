// A field whose text stands in for an option: Other, or the wording of an edit.

import { trim } from "../rules/space";
import type { Field, Form } from "../types";
import { writes } from "../writes";

/** A key that follows the option's number within this time may be part of the same word. */
const wordGapMs = 400;

export default function ownWords(form: Form): void {
  const { all, one } = form;
  for (const field of all<Field>(".af-own-words")) {
    const group = field.closest("fieldset")!;
    const toggle = one<Field>(".af-own", group);
    const slot = one(".af-slot", group);
    const home = slot.previousElementSibling!;
    /** When its number last picked it. */
    let pickedAt = -Infinity;
    const pick = (): void => {
      if (toggle.checked) return;
      toggle.checked = true;
      form.refresh();
    };

    field.onclick = field.oninput = pick;
    // Arrow keys click a radio too, and must be able to pass over this one.
    toggle.onclick = (event) => {
      if (toggle.checked && (event.detail || !event.isTrusted)) field.focus();
      if (!event.isTrusted) pickedAt = event.timeStamp;
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.target == field && event.key == "Enter") pick();
      // Where Other is option 3, "30 days" and "3 times" keep their first digit.
      if (event.target == field && !field.value && event.timeStamp - pickedAt < wordGapMs && /^[\p{Nd} .,:-]$/u.test(event.key)) {
        field.value = toggle.closest(".af-option")!.getAttribute("data-af-key")!;
      }
      if (event.target == toggle && writes(event)) {
        event.stopImmediatePropagation(); // It is no shortcut.
        pick();
        field.focus(); // The browser types the key itself here.
        field.selectionStart = field.value.length;
      }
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
