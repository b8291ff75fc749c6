import { rawFormIn } from "./raw-form";
import { draftKey, newestDraft } from "./saved-draft";
import { Showing } from "./showing";
import { StoredReply } from "./stored-reply";
import { Streaming } from "./streaming";

let stylesheet: CSSStyleSheet | undefined;

/**
 * <ask-form data-form="…">, or with that JSON in an <xmp>, where it needs no escapes. An element
 * with neither is an inline fragment, which has a script of its own, and is left alone.
 */
export class AskForm extends HTMLElement {
  static observedAttributes = ["data-form", "data-answers", "data-streaming"];

  #showing: Showing | undefined;
  /** While there is one it stands in for the showing, which keeps what was entered. */
  #standIn: StoredReply | Streaming | undefined;
  #firstForm: string | undefined;

  /** Closes the form without a reply. Once the form shows, its own script replaces this. */
  cancel(): void {
    if (!["open", "streaming"].includes(this.dataset.state ?? "open")) return;
    this.dataset.state = "cancelled";
    if (this.#standIn instanceof Streaming) this.#standIn.sayState();
  }

  /** Moves to the first question that shows. */
  override focus(): void {
    (this.#standIn ?? this.#showing)?.focus();
  }

  connectedCallback(): void {
    const { form, answers, streaming = "false" } = this.dataset;
    // React writes a false value out as a word.
    if (streaming != "false") {
      this.#showSoFar(form ?? "");
      return;
    }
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
      if (!this.isConnected && !this.#standIn) this.#showing?.disconnect();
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
    const standIn = this.#standIn;
    const wasCancelled = standIn instanceof Streaming && this.dataset.state == "cancelled";
    standIn?.end();
    this.#standIn = undefined;
    if (this.#showing?.definition !== form) {
      // The template stays, so that a copy of the markup is a whole form too. It
      // belongs to the form that the element came with, and to no later one.
      const card = !this.#showing && form == this.#firstForm ? preRenderedIn(this) : undefined;
      this.#clear();
      this.#showing = new Showing(this, form, card ? document.importNode(card, true) : undefined);
    } else if (standIn) this.#showing.resume();
    if (wasCancelled) this.cancel();
    this.#showing.connect();
  }

  #showStored(form: string, reply: string): void {
    const standIn = this.#standIn;
    if (standIn instanceof StoredReply && standIn.definition == form && standIn.reply == reply) return;
    standIn?.end();
    this.#clear();
    const entered = newestDraft(this, form, this.#showing?.draftUnder(draftKey(this, form)));
    this.#standIn = new StoredReply(this, form, reply, entered);
  }

  #showSoFar(text: string): void {
    if (!(this.#standIn instanceof Streaming)) {
      this.#standIn?.end();
      this.#clear();
      this.#standIn = new Streaming(this);
    }
    this.#standIn.show(text);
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
