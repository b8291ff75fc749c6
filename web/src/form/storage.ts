/*! piece af-card */

import { link } from "./context";

/**
 * Runs action on each storage that the host allows; a sandbox throws at a touch.
 * The session's comes last, so that on reading this tab's own draft wins.
 */
export const withStorage = (action: (storage: Storage, key: string) => void): void => {
  for (const name of ["localStorage", "sessionStorage"] as const) {
    try {
      if (INLINE) action(self[name], "askform:DRAFT_KEY");
      else if (link().storageKey) action(self[name], link().storageKey!);
    } catch {
      // The form works without it.
    }
  }
};
