import { Showing } from "./showing";

let stylesheet: CSSStyleSheet | undefined;

/**
 * <ask-form data-form="…">. An element without data-form is an inline fragment,
 * which has a script of its own, and is left alone.
 */
export class AskForm extends HTMLElement {
  static observedAttributes = ["data-form"];

  #showing: Showing | undefined;

  /** Closes the form without a reply. Once the form shows, its own script replaces this. */
  cancel(): void {
    if ((this.dataset.state ?? "open") == "open") this.dataset.state = "cancelled";
  }

  /** Moves to the first question that shows. */
  override focus(): void {
    this.#showing?.focus();
  }

  connectedCallback(): void {
    const { form } = this.dataset;
    if (form === undefined) return;
    if (this.#showing?.definition !== form) {
      this.#showing?.disconnect();
      this.#showing = this.#start(form);
    }
    this.#showing.connect();
  }

  disconnectedCallback(): void {
    // A move within the page is a removal followed at once by an insertion.
    queueMicrotask(() => {
      if (!this.isConnected) this.#showing?.disconnect();
    });
  }

  attributeChangedCallback(): void {
    if (this.isConnected) this.connectedCallback();
  }

  #start(form: string): Showing {
    if (!stylesheet) {
      stylesheet = new CSSStyleSheet();
      stylesheet.replaceSync(`:host(:not([hidden])){display:block}${STYLESHEET}`);
    }
    (this.shadowRoot ?? this.attachShadow({ mode: "open" })).adoptedStyleSheets = [stylesheet];
    Reflect.deleteProperty(this, "cancel"); // That of the form before.

    // The template stays, so that a copy of the markup is a whole form too. It
    // belongs to the form that the element came with, and to no later one.
    const card = this.#showing ? undefined : preRenderedIn(this);
    return new Showing(this, form, card ? document.importNode(card, true) : undefined);
  }
}

/** The card in an element's template, unless an earlier release wrote it, for another script. */
export function preRenderedIn(element: Element): Element | undefined {
  const card = element.querySelector("template")?.content.firstElementChild;
  return card?.querySelector("[data-af-question]") ? card : undefined;
}

/** Leaves alone the element of a copy of this script that came first. */
export function defineElement(): void {
  if (!customElements.get("ask-form")) customElements.define("ask-form", AskForm);
}
