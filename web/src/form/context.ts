// The modules in this folder drive ONE form, and keep its state at their top
// level. The build makes them the body of a function: an inline fragment calls
// it once, and askform.js once for each element. They know no question kind and
// no validation rule; what they need is marked in the markup.

import type { Context } from "./types";

/** The function's parameter. An inline fragment has none. */
declare const context: Context;

/**
 * Finds the fragment by its id, because a host may run the script from anywhere
 * in the page. Declarative shadow roots do not survive innerHTML.
 */
const mountInline = (): Node => {
  const template = document.querySelector<HTMLTemplateElement>("#INSTANCE_ID>template")!;
  const root = template.parentElement!.attachShadow({ mode: "open" });
  root.append(template.content);
  template.remove();
  return root.lastChild!;
};

export const card = (INLINE ? mountInline() : context.card) as HTMLElement;
export const host = (card.parentNode as ShadowRoot).host as HTMLElement & { cancel(): void };

/** The link to the Go engine. Guard each use with INLINE, which drops it from fragments. */
export const link = (): Context => context;
