// The sides of a lone pushback, each with a button that answers at once. Picking a side
// in any other way leaves the focus on its radio, where Space sends nothing.

import type { Field, Form } from "../types";

export default function tap(form: Form): void {
  const sides = form.all(".af-tap");
  sides.forEach((side, i) => {
    const toggle = form.one<Field>("input", side);
    const button = form.one("button", side);
    button.onclick = () => {
      toggle.checked = true;
      form.submit();
    };
    // From a radio, the browser moves by itself.
    const group = side.closest("fieldset")!;
    group.addEventListener("keydown", (event) => {
      const comesFrom = [form.one("button", sides[1 - i]), i ? null : group];
      if (!event.key.startsWith("Arrow") || !comesFrom.includes(event.target as HTMLElement)) return;
      event.preventDefault();
      toggle.focus();
      toggle.click();
    });
  });
}
