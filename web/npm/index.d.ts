import type { Reply } from "./api.js";

export * from "./api.js";

// With askform.js in a script tag, the functions are on the global `askform`.
export as namespace askform;

export interface AskFormElement extends HTMLElement {
  readonly dataset: DOMStringMap & {
    /** The form's JSON. Changing it opens the new form. */
    form?: string;
    /** Keys the saved draft and record. Without it nothing is saved. */
    instanceId?: string;
    readonly engine?: "wasm" | "none";
    readonly state?: "open" | "answered" | "declined" | "cancelled";
  };
  /** Closes an open form, and keeps typed text in sight. It sends nothing. */
  cancel(): void;
}

/** Fired on Submit and Decline. It bubbles. `text` is the postback, and `reply` its JSON. `files` has the chosen files, by question id. */
export type ResponseEvent = CustomEvent<{ text: string; reply: Reply; files?: Record<string, File[]> }>;

declare global {
  interface HTMLElementTagNameMap {
    "ask-form": AskFormElement;
  }
  interface GlobalEventHandlersEventMap {
    "askform:response": ResponseEvent;
  }
}
