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
  event.isComposing || event.keyCode == 229 || event.ctrlKey || event.metaKey || event.altKey;

export const isToggle = (control: Control): boolean => /radio|checkbox/.test(control.type);
