import { card } from "./context";
import type { Control } from "./types";

export const all = <T extends HTMLElement = HTMLElement>(selector: string, within: Element = card): T[] => [
  ...within.querySelectorAll<T>(selector),
];

/** For a part that the markup always has. */
export const one = <T extends HTMLElement = HTMLElement>(selector: string, within?: Element): T =>
  all<T>(selector, within)[0]!;

export const controlsIn = (within?: Element): Control[] => all("input,textarea", within);

/**
 * Whether a key belongs to an input method or to a shortcut. Safari ends a
 * composition before the Enter that commits it; then only keyCode tells.
 */
export const isTaken = (event: KeyboardEvent): boolean =>
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  (!RADIOS_ONLY && (event.isComposing || event.keyCode == 229)) || event.ctrlKey || event.metaKey || event.altKey;

/**
 * A first click may move what lies under the pointer, so the second half of a
 * double click is meant for nothing. Returning false also stops what it would do.
 */
export const onClick = (target: HTMLElement, action?: () => void): void => {
  target.onclick = (event) => event.detail < 2 && action?.();
};

/** Text that is written again, even unchanged, is laid out again, and in a live region read out again. */
export const setText = (node: Node, text: string): void => {
  if (node.textContent != text) node.textContent = text;
};

export const isToggle = (control: Control): boolean => (RADIOS_ONLY ? control.type == "radio" : /radio|checkbox/.test(control.type));
