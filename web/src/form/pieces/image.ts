// A host's policy may forbid images, and data may be damaged. The person must know that one is missing.

import type { Form } from "../types";

export default function image(form: Form): void {
  for (const picture of form.all<HTMLImageElement>(".af-image")) {
    picture.onerror = () => {
      picture.hidden = true;
      (picture.nextElementSibling as HTMLElement).hidden = false;
    };
  }
}
