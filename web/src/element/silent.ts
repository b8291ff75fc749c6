// A card that is only for reading: a stored reply's record, or a form that is still being written.

import { mount } from "../form/mount";
import { pieces } from "../form/pieces";
import type { Form, Piece } from "../form/types";
import { addReading } from "../review/reading";
import type { Channel } from "./channel";
import { firstRender } from "./document";
import { addFiles } from "./files/control";
import type { Module } from "./module";
import { nameParts } from "./part-names";
import { addSecrets } from "./secret";

const refuse = (): Promise<never> => Promise.reject(new Error("this card sends nothing"));

/** Files are listed only where they can travel. A record must list them in any host. */
const nowhere: Channel = { deliver: refuse, upload: refuse, keepSecret: refuse };

const addOurs: Piece = (form) => {
  addFiles(form, nowhere, form.judge);
  addSecrets(form, nowhere);
  addReading(form, undefined);
  nameParts(form);
};

/** The card has no store, and a host that is in no page, so it can neither save nor fire an event. */
export function drawSilent(module: Module, definition: string): Form {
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
