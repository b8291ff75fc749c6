// Where the browser keeps an element's draft.

import { attempt } from "../form/dom";
import type { Draft } from "../form/draft";
import { browserStores } from "../form/storage";
import type { Place } from "../form/types";
import { rawFormIn, storeWhileOpen } from "./raw-form";

export const draftKey = (host: HTMLElement, definition: string): string =>
  `askform:${host.dataset.instanceId ?? ""}:${hash(definition)}`;

export function storesOf(host: HTMLElement, definition: string): Place["stores"] {
  if (host.dataset.instanceId) return browserStores;
  return rawFormIn(host) === undefined ? [] : [() => storeWhileOpen(draftKey(host, definition))];
}

/** The newest of those in the stores, and of one that is at hand. */
export function newestDraft(host: HTMLElement, definition: string, atHand?: Draft): Draft | undefined {
  let newest = atHand;
  for (const open of storesOf(host, definition)) {
    attempt(() => {
      const draft = JSON.parse(open()[draftKey(host, definition)]!) as Draft;
      if (draft.savedAt > (newest?.savedAt ?? 0)) newest = draft;
    });
  }
  return newest;
}

/** Keeps a draft from being restored into a different form. It is part of a stored key. */
function hash(text: string): string {
  let sum = 0;
  for (let i = 0; i < text.length; i++) sum = (Math.imul(sum, 31) + text.charCodeAt(i)) >>> 0;
  return sum.toString(36);
}
