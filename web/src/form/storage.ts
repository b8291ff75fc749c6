// Keeps the draft. Every tab that shows a form has the same one: a tab saves only what
// changes in it, and takes up whatever is newer.

import { attempt } from "./dom";
import type { Draft } from "./draft";
import type { Form } from "./types";

const keptForMs = 30 * 24 * 60 * 60 * 1000;

export const browserStores = [() => localStorage, () => sessionStorage];

export function keepDraft(form: Form): void {
  const { key, eachStore } = form;
  /** The draft as this tab last saw it, without its time. */
  let known: string | undefined;

  eachStore((store) => {
    // A channel's store lists no keys, and keeps its draft for as long as it likes.
    for (const name of Object.keys(store)) {
      attempt(
        () =>
          name.startsWith("askform:") &&
          (JSON.parse(store[name]!) as Draft).savedAt < Date.now() - keptForMs &&
          delete store[name],
      );
    }
  });

  form.catchUp = () => {
    eachStore((store) => {
      const draft = JSON.parse(store[key]!) as Draft;
      if (draft.savedAt > form.draft.savedAt) {
        known = undefined;
        form.show(draft);
      }
    });
    form.refresh();
  };

  form.hooks.push(() => {
    const { draft } = form;
    const now = JSON.stringify({ ...draft, savedAt: 0 });
    if (known && known != now) {
      draft.savedAt = Math.max(Date.now(), draft.savedAt + 1); // A clock may be set back.
      eachStore((store) => (store[key] = JSON.stringify(draft)));
    }
    known = now;
  });
}
