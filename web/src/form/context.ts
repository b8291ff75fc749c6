// The modules in this folder drive ONE form, and keep its state at their top
// level. The build makes them the body of a function: an inline fragment calls
// it once, and askform.js once for each element. They know no question kind and
// no validation rule; what they need is marked in the markup.

import type { Context } from "./types";

/** The function's parameter. An inline fragment has none. */
declare const context: Context;

/** A fragment is found by its id, because a host may run the script from anywhere in the page. */
const template = (INLINE && document.querySelector("#INSTANCE_ID>template")) as HTMLTemplateElement;

export const card = (INLINE ? template.content.lastChild : context.card) as HTMLElement;
export const host = (INLINE ? template.parentNode : (card.parentNode as ShadowRoot).host) as HTMLElement & { cancel(): void };

if (INLINE) {
  // Declarative shadow roots do not survive innerHTML.
  host.attachShadow({ mode: "open" }).append(template.content);
  template.remove();
  host.dataset.engine = "none";
}

/** The link to the Go engine. Guard each use with INLINE, which drops it from fragments. */
export const link = (): Context => context;
