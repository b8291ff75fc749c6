// A request's draft goes to the store. Until the store has it, the browser keeps it.

import { post } from "./server";

const prefix = "askform-inbox:";
const delayMs = 200;

function locally<T>(action: (storage: Storage) => T): T | undefined {
  try {
    return action(localStorage);
  } catch {
    return undefined; // Full or switched off. The store still gets the draft.
  }
}

/** What the person entered, without the reply and the state that end a draft. */
export const entriesOf = (draft: string): string => JSON.stringify(partsOf(draft).slice(0, -2));
export const reopened = (draft: string): string => JSON.stringify([...partsOf(draft).slice(0, -2), "", "open"]);
export const stateOf = (draft: string): unknown => partsOf(draft).at(-1);

function partsOf(draft: string): unknown[] {
  try {
    return [JSON.parse(draft) as unknown].flat();
  } catch {
    return [];
  }
}

export class DraftKeeper {
  readonly #key: string;
  #latest = "";
  #stored = "";
  #saving = false;

  constructor(readonly id: string) {
    this.#key = prefix + id;
  }

  /** A draft that this browser has and the store has not. */
  get unsaved(): string | undefined {
    return locally((storage) => storage.getItem(this.#key)) ?? undefined;
  }

  get isSaved(): boolean {
    return this.#latest == this.#stored;
  }

  keepLocally(draft: string): void {
    this.#latest = draft;
    locally((storage) => {
      storage.setItem(this.#key, draft);
    });
  }

  save(draft: string): void {
    this.keepLocally(draft);
    if (this.#saving) return;
    this.#saving = true;
    setTimeout(() => void this.#send(), delayMs);
  }

  /** Drops the browser's copy, unless another tab has since put its own there. */
  forget(): void {
    if (this.unsaved != this.#latest) return;
    locally((storage) => {
      storage.removeItem(this.#key);
    });
  }

  async #send(): Promise<void> {
    let sent = "";
    const { saved } = await post<{ saved: boolean }>("draft", () => ({ id: this.id, draft: (sent = this.#latest) })).catch(() => ({ saved: false }));
    this.#saving = false;
    if (saved) this.#stored = sent;
    if (sent != this.#latest) this.save(this.#latest);
    else if (saved) this.forget();
  }
}

/** Removes the browser's drafts of all other requests. */
export function pruneDrafts(ids: Set<string>): void {
  locally((storage) => {
    for (const key of Object.keys(storage)) {
      if (key.startsWith(prefix) && !ids.has(key.slice(prefix.length))) storage.removeItem(key);
    }
  });
}
