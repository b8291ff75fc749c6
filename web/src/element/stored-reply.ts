// The record of a reply that the page has stored. Nothing of it shows until the validator has passed it.

import type { Draft } from "../form/draft";
import { langOf, sayIn } from "../words";
import { holdModule, type Module } from "./module";
import { patienceMs, showNotice, tooSlow } from "./notice";
import { enteredIn } from "./outline";
import { reasonOf } from "./reason";
import { drawSilent } from "./silent";
import { listUnsent, type Unsent } from "./unsent";

/** From Of in package record. */
interface Judged {
  draft?: string;
  problems?: string;
  unsent: Unsent;
}

export class StoredReply {
  #ended = false;

  constructor(
    readonly host: HTMLElement,
    readonly definition: string,
    readonly reply: string,
    /** The draft of the form that this stands in for. */
    readonly entered: Draft | undefined,
  ) {
    const hadFocus = host.matches(":focus-within");
    this.#setState("unchecked", "none");
    showNotice(host, this.#say("script.loading"));

    const { ready, release } = holdModule();
    const fail = (cause: string): void => {
      if (this.#ended) return;
      showNotice(host, this.#say("script.stored.unchecked"), cause);
      if (entered) this.#append(enteredIn(entered, sayIn(langOf(definition))));
    };
    const patience = setTimeout(fail, patienceMs, tooSlow);
    ready
      .then((module) => {
        if (this.#ended) return;
        this.#judge(module);
        if (hadFocus && document.activeElement == document.body) this.focus();
      })
      .catch((error: unknown) => {
        fail(reasonOf(error));
      })
      .finally(() => {
        clearTimeout(patience);
        release();
      });
  }

  focus(): void {
    Object.assign(this.host.shadowRoot!.lastElementChild as HTMLElement, { tabIndex: -1 }).focus({
      preventScroll: true,
    });
  }

  /** From now on it leaves the element alone. */
  end(): void {
    this.#ended = true;
  }

  #judge(module: Module): void {
    const record = module.record(this.definition, this.reply, JSON.stringify(this.entered ?? {}));
    const { draft, problems = "", unsent } = JSON.parse(record) as Judged;
    if (!draft) {
      showNotice(this.host, this.#say("script.stored.invalid"), problems);
      this.#append(listUnsent(unsent));
      this.#setState("invalid", "wasm");
      return;
    }
    const form = drawSilent(module, this.definition);
    form.show(JSON.parse(draft) as Draft);
    this.host.shadowRoot!.replaceChildren(form.card);
    this.#append(listUnsent(unsent));
    this.#setState(form.draft.state, "wasm");
  }

  #append(parts: HTMLElement[]): void {
    this.host.shadowRoot!.lastElementChild!.append(...parts);
  }

  #say(key: string): string {
    return sayIn(langOf(this.definition))(key);
  }

  #setState(state: string, engine: string): void {
    Object.assign(this.host.dataset, { state, engine });
  }
}
