// Buttons that rule on every row that has no ruling. Another of them changes those same
// rows, so that a slip is as quick to mend; a ruling given by hand always stays.

import type { Field, Form } from "../types";

export default function rest(form: Form): void {
  const { all } = form;
  for (const buttons of all(".af-rest")) {
    const rows = all("fieldset", buttons.parentElement!);
    const given = new Set<Element>();
    for (const row of rows) row.addEventListener("click", (event) => given.delete(event.target as Element));
    const open = (): HTMLElement[] => rows.filter((row) => all(":checked", row).every((ruling) => given.has(ruling)));
    for (const button of all<HTMLButtonElement>("button", buttons)) {
      button.onclick = () => {
        for (const row of open()) {
          const toggle = all<Field>("[name]:not(.af-own)", row).find(({ value }) => value == button.value)!;
          toggle.checked = true;
          given.add(toggle);
        }
        form.refresh();
      };
    }
    form.hooks.push(() => (buttons.hidden = !open()[0]));
  }
}
