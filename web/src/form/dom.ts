import type { Field } from "./types";

/** Reads the JSON that Go wrote into an attribute. */
export const dataOf = <T>(element: Element, attribute: string): T => JSON.parse(element.getAttribute(attribute)!) as T;

/** Text that is written again, even unchanged, is laid out again, and in a live region read out again. */
export const setText = (node: Node, text: string): void => {
  if (node.textContent != text) node.textContent = text;
};

export const isToggle = (field: Field): boolean => /radio|checkbox/.test(field.type);

/** Whether an element takes text. */
export const isField = (element: Field): boolean => !isToggle(element) && element.matches("input,textarea");

/**
 * Whether a key belongs to an input method or to a browser's shortcut. Safari ends a
 * composition before the Enter that commits it; then only keyCode tells.
 */
export const isTaken = (event: KeyboardEvent): boolean =>
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  event.isComposing || event.keyCode == 229 || event.ctrlKey || event.metaKey || event.altKey;

/** For storage, which may be forbidden or full, or hold anything. The form works without it. */
export const attempt = (action: () => unknown): void => {
  try {
    action();
  } catch {
    // Passed over.
  }
};
