// An <ask-form> whose draft comes from the inbox, and whose answer goes there.

import type { Channel } from "../element/channel";
import { preRenderedIn, type AskForm } from "../element/element";
import { embedder } from "../element/embedder";
import { enrichCode } from "./code";
import type { Giving } from "./giving";

export interface Wiring extends Pick<Channel, "deliver" | "vet" | "receipt" | "contextOf">, Giving {
  draft: string;
  isApproval: boolean;
  /** Called when the draft changes. */
  onDraft?(draft: string): void;
  /** Called once the form shows its draft. */
  onShown?(element: AskForm): void;
}

const wirings = new WeakMap<HTMLElement, { element: AskForm; wiring: Wiring }>();

/** Deny is an approval's one refusal, and the page says how it ended: the form's own "Answered" fits neither ending. */
const approvalStyle = new CSSStyleSheet();
approvalStyle.replaceSync(
  ".af-decline,[data-af-status],.af-card:has([value=deny]:checked) .af-note:not([open]){display:none!important}",
);

export function widget(html: string, wiring: Wiring): AskForm {
  const template = document.createElement("template");
  template.innerHTML = html;
  // Imported, it is an AskForm at once, even while it is out of the page.
  const element = document.importNode(template.content.firstElementChild as AskForm, true);
  element.lang = "en"; // A card that names no language is not in the page's.
  element.classList.toggle("diff", !!preRenderedIn(element)?.querySelector("[data-af-review] [data-af-file]"));
  wirings.set(element, { element, wiring });
  return element;
}

embedder.channel = (host, key) => {
  const { element, wiring } = wirings.get(host)!;
  if (wiring.isApproval) element.shadowRoot!.adoptedStyleSheets.push(approvalStyle);
  queueMicrotask(() => wiring.onShown?.(element));
  queueMicrotask(() => {
    enrichCode(element.shadowRoot!);
  });
  const store = Object.defineProperty({}, key, {
    get: () => wiring.draft,
    set: (draft: string) => wiring.onDraft?.(draft),
  });
  return { ...wiring, store, ownsDraft: true, judges: true };
};
