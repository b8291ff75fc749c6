// A sandbox may forbid a new tab, so a host that offers to open links is asked to.

import type { Form } from "../types";

export default function link(form: Form): void {
  for (const anchor of form.all<HTMLAnchorElement>(".af-link")) {
    anchor.onclick = (event) => {
      if (!self.openLink && !self.openai?.openExternal) return;
      event.preventDefault();
      event.stopPropagation(); // A host that watches for clicks on links would open it again.
      if (self.openLink) self.openLink(anchor.href);
      else self.openai!.openExternal!({ href: anchor.href });
    };
  }
}
