// The page's own markup. Text from a request only ever becomes a text node.

import { say } from "../words";
import type { Approval } from "./server";

export function make<K extends keyof HTMLElementTagNameMap>(tag: K, className = "", ...content: (Node | string)[]): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...content);
  return element;
}

export const byId = (id: string): HTMLElement => document.getElementById(id)!;

/** A sentence of the catalogue, with what stands between backticks as code. */
export const withCode = (sentence: string): (Node | string)[] => sentence.split("`").map((part, i) => (i % 2 ? make("code", "", part) : part));

/** Exactly what will run. */
export function callPanel({ tool, subject, folder, chat, detail }: Approval): HTMLElement {
  const rows = Object.entries({
    [say("inbox.call.tool")]: tool, [say("inbox.call.folder")]: folder, [say("inbox.call.subject")]: subject, [say("inbox.call.chat")]: chat, [say("inbox.call.detail")]: detail,
  }).filter(([, text]) => text);
  return make("dl", "call", ...rows.flatMap(([name, text]) => [make("dt", "", name), make("dd", "", make("pre", "", text))]));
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
