import { rawFormIn } from "./raw-form";
import { Showing } from "./showing";
import { StoredReply } from "./stored-reply";

let stylesheet: CSSStyleSheet | undefined;

/**
 * <ask-form data-form="…">, or with that JSON in an <xmp>, where it needs no escapes. An element
 * with neither is an inline fragment, which has a script of its own, and is left alone.
 */
export class AskForm extends HTMLElement {
  static observedAttributes = ["data-form", "data-answers"];

  #showing: Showing | undefined;
  /** While there is one it stands in for the showing, which keeps what was entered. */
  #stored: StoredReply | undefined;
  #firstForm: string | undefined;

  /** Closes the form without a reply. Once the form shows, its own script replaces this. */
  cancel(): void {
    if ((this.dataset.state ?? "open") == "open") this.dataset.state = "cancelled";
  }

  /** Moves to the first question that shows. */
  override focus(): void {
    (this.#stored ?? this.#showing)?.focus();
  }

  connectedCallback(): void {
    const { form, answers } = this.dataset;
    if (form === undefined) {
      this.#takeRawForm();
      return;
    }
    this.#firstForm ??= form;
    if (answers) this.#showStored(form, answers);
    else this.#showForm(form);
  }

  disconnectedCallback(): void {
    // A move within the page is a removal followed at once by an insertion.
    queueMicrotask(() => {
      if (!this.isConnected && !this.#stored) this.#showing?.disconnect();
    });
  }

  attributeChangedCallback(): void {
    if (this.isConnected) this.connectedCallback();
  }

  #takeRawForm(): void {
    const take = (): void => {
      const raw = rawFormIn(this);
      if (raw !== undefined) this.dataset.form ??= raw;
    };
    take();
    // Where the script comes first, the parser has yet to read the element's children.
    if (document.readyState == "loading") document.addEventListener("DOMContentLoaded", take);
  }

  #showForm(form: string): void {
    const wasStored = this.#stored;
    wasStored?.end();
    this.#stored = undefined;
    if (this.#showing?.definition !== form) {
      // The template stays, so that a copy of the markup is a whole form too. It
      // belongs to the form that the element came with, and to no later one.
      const card = !this.#showing && form == this.#firstForm ? preRenderedIn(this) : undefined;
      this.#clear();
      this.#showing = new Showing(this, form, card ? document.importNode(card, true) : undefined);
    } else if (wasStored) this.#showing.resume();
    this.#showing.connect();
  }

  #showStored(form: string, reply: string): void {
    if (this.#stored?.definition === form && this.#stored.reply == reply) return;
    this.#stored?.end();
    this.#clear();
    this.#stored = new StoredReply(this, form, reply);
  }

  /** Makes the element ready for another card. */
  #clear(): void {
    this.#showing?.disconnect();
    if (!stylesheet) {
      stylesheet = new CSSStyleSheet();
      stylesheet.replaceSync(`:host(:not([hidden])){display:block}${STYLESHEET}`);
    }
    (this.shadowRoot ?? this.attachShadow({ mode: "open" })).adoptedStyleSheets = [stylesheet];
    Reflect.deleteProperty(this, "cancel"); // That of the form before.
  }
}

export function preRenderedIn(element: Element): Element | undefined {
  const template = element.querySelector("template");
  // For text that HTML cannot spell. See template in package output.
  if (template?.dataset.markup) template.innerHTML = JSON.parse(template.dataset.markup) as string;
  return template?.content.firstElementChild ?? undefined;
}

/** Leaves alone the element of a copy of this script that came first. */
export function defineElement(): void {
  if (!customElements.get("ask-form")) customElements.define("ask-form", AskForm);
}
