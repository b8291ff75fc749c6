// Folding a file of a diff.

import type { Form } from "../types";

/**
 * Call it before a file is folded. Its name stays in view while its lines scroll by, so the
 * page may be far into it, and would then show whatever came to lie there, past unread files.
 */
export function returnToStart(file: Element): void {
  if (file.getBoundingClientRect().top < file.firstElementChild!.getBoundingClientRect().top - 2) file.scrollIntoView();
}

export default function listing(form: Form): void {
  for (const name of form.all(".af-listing>summary")) {
    name.onclick = () => {
      returnToStart(name.parentElement!);
    };
  }
}
