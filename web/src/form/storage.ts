/*! piece af-card */

import { link } from "./context";

/**
 * Runs action on the channel's storage, and on each that the host allows; a sandbox throws at a touch.
 * The session's comes last, so that on reading this tab's own draft wins.
 */
export const withStorage = (action: (storage: Record<string, unknown>, key: string) => void): void => {
  for (const name of INLINE ? (["localStorage", "sessionStorage"] as const) : ([null, "localStorage", "sessionStorage"] as const)) {
    try {
      if (INLINE) action(self[name!], "askform:DRAFT_KEY");
      else if (link().storageKey && !(name && link().channel?.ownsDraft)) action(name ? self[name] : (link().channel?.storage ?? {}), link().storageKey!);
    } catch {
      // The form works without it.
    }
  }
};
