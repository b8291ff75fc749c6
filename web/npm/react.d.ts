// Types <ask-form> for React 19. Write `import type {} from "askform/react"` once.

import type { DetailedHTMLProps, HTMLAttributes } from "react";

import type { AskFormAttributes, AskFormElement } from "./index.js";

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "ask-form": DetailedHTMLProps<HTMLAttributes<AskFormElement>, AskFormElement> & AskFormAttributes;
    }
  }
}
