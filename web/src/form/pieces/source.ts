// A content's source. Its lines are made when they are first wanted, since they seldom are.

import type { Form } from "../types";

export default function source(form: Form): void {
  for (const fold of form.all("[data-af-source]")) {
    fold.ontoggle = () => {
      fold.ontoggle = null;
      const list = fold.appendChild(document.createElement("ol"));
      for (const line of fold.getAttribute("data-af-source")!.split("\n")) {
        list.appendChild(document.createElement("li")).textContent = line;
      }
    };
  }
}
