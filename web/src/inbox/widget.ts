// An <ask-form> whose draft comes from the inbox, and whose answer goes there.

import type { AskForm } from "../element/element";
import { embedder } from "../element/embedder";
import type { Channel } from "../form/types";

export interface Wiring extends Pick<Channel, "deliver" | "vet"> {
  draft: string;
  /** Set for a record, which the store already has. */
  receipt?: string;
  onDraft?(draft: string): void;
  /** Called once the form shows its draft. */
  onShown?(element: AskForm): void;
}

const wirings = new WeakMap<HTMLElement, Wiring>();

export function widget(html: string, wiring: Wiring): AskForm {
  const template = document.createElement("template");
  template.innerHTML = html;
  // Imported, it is an AskForm at once, even while it is out of the page.
  const element = document.importNode(template.content.firstElementChild as AskForm, true);
  wirings.set(element, wiring);
  return element;
}

embedder.channel = (element) => {
  const wiring = wirings.get(element)!;
  queueMicrotask(() => wiring.onShown?.(element));
  const isReceipt = (key: string): boolean => key.endsWith(":sent");
  const storage = new Proxy<Record<string, string>>(
    {},
    {
      get: (_, key: string) => (isReceipt(key) ? wiring.receipt : wiring.draft),
      set(_, key: string, value: string) {
        if (!isReceipt(key)) wiring.onDraft?.(value);
        return true;
      },
    },
  );
  return { ...wiring, storage, ownsDraft: true };
};
