// The record of a reply that the page has stored. Nothing of it shows until the validator has passed it.

import type { Draft } from "../form/draft";
import { mount } from "../form/mount";
import { pieces } from "../form/pieces";
import type { Form, Piece } from "../form/types";
import { addReading } from "../review/reading";
import { langOf, sayIn } from "../words";
import type { Channel } from "./channel";
import { firstRender } from "./document";
import { addFiles } from "./files/control";
import { holdModule, type Module } from "./module";
import { patienceMs, showNotice, tooSlow } from "./notice";
import { nameParts } from "./part-names";
import { reasonOf } from "./reason";
import { addSecrets } from "./secret";

const refuse = (): Promise<never> => Promise.reject(new Error("a stored reply sends nothing"));

/** Files are listed only where they can travel. A record must list them in any host. */
const nowhere: Channel = { deliver: refuse, upload: refuse, keepSecret: refuse };

const addOurs: Piece = (form) => {
  addFiles(form, nowhere, form.judge);
  addSecrets(form, nowhere);
  addReading(form, undefined);
  nameParts(form);
};

export class StoredReply {
  #ended = false;

  constructor(
    readonly host: HTMLElement,
    readonly definition: string,
    readonly reply: string,
  ) {
    const hadFocus = host.matches(":focus-within");
    this.#setState("unchecked", "none");
    showNotice(host, this.#say("script.loading"));

    const { ready, release } = holdModule();
    const fail = (cause: string): void => {
      if (!this.#ended) showNotice(host, this.#say("script.stored.unchecked"), cause);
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
    const { draft, problems = "" } = JSON.parse(module.record(this.definition, this.reply)) as {
      draft?: string;
      problems?: string;
    };
    if (!draft) {
      showNotice(this.host, this.#say("script.stored.invalid"), problems);
      this.#setState("invalid", "wasm");
      return;
    }
    const form = draw(module, this.definition);
    form.show(JSON.parse(draft) as Draft);
    this.host.shadowRoot!.replaceChildren(form.card);
    this.#setState(form.draft.state, "wasm");
  }

  #say(key: string): string {
    return sayIn(langOf(this.definition))(key);
  }

  #setState(state: string, engine: string): void {
    Object.assign(this.host.dataset, { state, engine });
  }
}

/** The card has no store, and a host that is in no page, so it can neither save nor fire an event. */
function draw(module: Module, definition: string): Form {
  const handle = module.open(definition);
  try {
    const card = firstRender(() => {
      module.draw(handle);
    }) as HTMLElement;
    const host = Object.assign(document.createElement("div"), { cancel: () => undefined });
    return mount({ host, card, key: "", stores: [] }, [...pieces, addOurs]);
  } finally {
    module.close(handle);
  }
}
