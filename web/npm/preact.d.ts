// Types <ask-form> for Preact. Write `import type {} from "askform/preact"` once.

import type { HTMLAttributes } from "preact";

import type { AskFormAttributes, AskFormElement } from "./index.js";

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements {
      "ask-form": HTMLAttributes<AskFormElement> & AskFormAttributes;
    }
  }
}
