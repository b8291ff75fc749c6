// A form as a model writes it, with no server: raw JSON in an <xmp>, and no instance id.

import type { Draft } from "../form/draft";
import type { Store } from "../form/types";

export const rawFormIn = (host: Element): string | undefined => host.querySelector(":scope>xmp")?.textContent;

/**
 * Keeps a draft through a reload, until the form is closed. With no instance id, a record would
 * also close the same form when it is asked again.
 */
export const storeWhileOpen = (key: string): Store =>
  Object.defineProperty({}, key, {
    get: () => sessionStorage.getItem(key),
    set(draft: string) {
      if ((JSON.parse(draft) as Draft).state == "open") sessionStorage.setItem(key, draft);
      else sessionStorage.removeItem(key);
    },
  });
