// One showing of one form: its card, its script, and its engine when it has one.

import attach from "built:form";

import type { Context, Draft } from "../form/types";
import { firstRender } from "./document";
import type { AskForm } from "./element";
import { embedder } from "./embedder";
import { holdModule, type Module } from "./module";

/** After this long a linked form says that it has not started, but goes on trying. */
const patienceMs = 10_000;

export class Session {
  #context: Context | undefined;
  /** The card's elements as rendered, before the form's script adds to them. */
  #elements: Element[] | undefined;
  /** Present from connect until disconnect. */
  #connection: { releaseModule: () => void; closeEngine?: (() => void) | undefined } | undefined;

  constructor(
    readonly host: AskForm,
    readonly form: string,
    preRendered: Element | undefined,
  ) {
    host.dataset.engine = "none";
    host.dataset.state = "open";
    if (preRendered) this.#show(preRendered);
    else this.#say("Loading the form…");
  }

  connect(): void {
    if (this.#connection) return;
    const { ready, release } = holdModule();
    const connection = (this.#connection = { releaseModule: release });
    const patience = setTimeout(() => {
      if (this.#connection == connection) this.#fail(new Error("the module is taking too long to arrive"));
    }, patienceMs);
    ready
      .then((module) => {
        if (this.#connection == connection) this.#takeOver(module);
      })
      .catch((error: unknown) => {
        if (this.#connection == connection) this.#fail(error);
      })
      .finally(() => {
        clearTimeout(patience);
      });
  }

  focus(): void {
    this.#context?.focus!();
  }

  /** Frees the engine. The card keeps what was entered, for a later connect. */
  disconnect(): void {
    this.#connection?.closeEngine?.();
    this.#connection?.releaseModule();
    this.#connection = undefined;
  }

  #show(card: Element, render?: Context["render"]): void {
    const { host } = this;
    const cancelled = host.dataset.state == "cancelled";
    const instance = host.dataset.instanceId;
    this.#elements = [card, ...card.querySelectorAll("*")];
    this.#context = {
      card,
      render,
      storageKey: instance && `askform:${instance}:${hash(this.form)}`,
      channel: embedder.channel?.(host),
    };
    host.shadowRoot!.replaceChildren(card);
    attach(this.#context);
    if (cancelled) host.cancel();
    if (host.hasAttribute("data-autofocus") && window == top) this.focus();
  }

  #takeOver(module: Module): void {
    const handle = module.open(this.form);
    const release = (): void => {
      this.#connection!.closeEngine = undefined;
      this.host.dataset.engine = "none";
      if (this.#context) this.#context.render = undefined;
      try {
        module.close(handle);
      } catch {
        // A module that has stopped holds nothing.
      }
    };
    const render = (draft: Draft): string => {
      try {
        return module.render(handle, JSON.stringify(draft));
      } catch (error) {
        release(); // The card is complete, and goes on as a pre-rendered one.
        this.#fail(error);
        return "";
      }
    };
    this.#connection!.closeEngine = release;

    let card: Element;
    try {
      card = firstRender(() => module.render(handle, "{}"), this.#elements);
    } catch (error) {
      release();
      this.#context?.refresh!();
      this.#fail(error);
      return;
    }
    this.host.dataset.engine = "wasm";
    if (this.#context) {
      this.#context.render = render;
      this.#context.refresh!();
    } else {
      this.#show(card, render);
    }
  }

  #fail(error: unknown): void {
    const cause = error instanceof Error ? error.message : String(error);
    if (this.#context) console.info(`askform: running without WebAssembly: ${cause}`);
    else this.#say("This form could not start here. Please answer in the chat.", cause);
  }

  #say(sentence: string, cause?: string): void {
    const notice = document.createElement("div");
    notice.className = "af-card";
    notice.role = cause ? "alert" : "status";
    notice.textContent = sentence;
    if (cause) notice.appendChild(document.createElement("small")).textContent = cause;
    this.host.shadowRoot!.replaceChildren(notice);
  }
}

/** Keeps a draft from being restored into a different form. */
function hash(text: string): string {
  let sum = 0;
  for (let i = 0; i < text.length; i++) sum = (Math.imul(sum, 31) + text.charCodeAt(i)) >>> 0;
  return sum.toString(36);
}
