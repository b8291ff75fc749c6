// The page's own markup. Text from a request only ever becomes a text node.

import { make } from "../review/parts";

export { make };

export const byId = (id: string): HTMLElement => document.getElementById(id)!;

const rightToLeft = /([\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufeff\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]+)/u;

/** Code that reads in the order in which it runs. Left alone, "mv A 1 > B" shows backwards where A and B are Hebrew. */
export function inOrder(code: string): DocumentFragment {
  const parts = new DocumentFragment();
  code.split(rightToLeft).forEach((part, i) => {
    parts.append(i % 2 ? make("bdi", "", part) : part);
  });
  return parts;
}

/** Gives a parent these children, and leaves in place those that it can, since a move loses the focus. */
export function arrange(parent: HTMLElement, children: HTMLElement[]): void {
  const wanted = new Set<Element>(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child == next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}
