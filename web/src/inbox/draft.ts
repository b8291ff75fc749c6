// A request's draft goes to the store. Until the store has it, the browser keeps it.

import type { Draft } from "../form/draft";
import { post, tab } from "./server";

const prefix = "askform-inbox:";
const delayMs = 200;

function locally<T>(action: (storage: Storage) => T): T | undefined {
  try {
    return action(localStorage);
  } catch {
    return undefined; // Full or switched off. The store still gets the draft.
  }
}

/** For each tab, how many of its changes a draft has grown from. */
type Edits = Record<string, number>;

/** A draft of format 1 is a list, which ends in the reply and the state. */
function parse(text: string): Partial<Draft & { edits: Edits }> | unknown[] {
  try {
    return Object(JSON.parse(text)) as object;
  } catch {
    return {};
  }
}

/** What the person entered, for comparing. */
export function entriesOf(text: string): string {
  const draft = parse(text);
  return JSON.stringify(Array.isArray(draft) ? draft.slice(0, -2) : [draft.entries, draft.note, draft.step]);
}

export function stateOf(text: string): unknown {
  const draft = parse(text);
  return Array.isArray(draft) ? draft.at(-1) : (draft.state ?? "open");
}

function editsOf(text: string): Edits {
  const draft = parse(text);
  return Array.isArray(draft) ? {} : (draft.edits ?? {});
}

/** Marks a draft of this tab's form as following from the one before, with or without a change. */
export function following(before: string, now: string, changed: boolean): string {
  const edits = editsOf(before);
  if (changed) edits[tab] = (edits[tab] ?? 0) + 1;
  return JSON.stringify({ ...(parse(now) as Draft), edits });
}

/** Whether whoever wrote a draft had all of an earlier one before them. */
export function carriesOn(later: string, earlier: string): boolean {
  const [had, made] = [editsOf(later), Object.entries(editsOf(earlier))];
  return (
    entriesOf(later) == entriesOf(earlier) || (made.length > 0 && made.every(([by, count]) => (had[by] ?? 0) >= count))
  );
}

/** Takes a draft that this tab's form has saved. */
export const reopened = (text: string): string =>
  JSON.stringify({ ...(parse(text) as Draft), state: "open", reply: undefined });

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
    const { saved } = await post<{ saved: boolean }>("draft", () => ({
      id: this.id,
      draft: (sent = this.#latest),
    })).catch(() => ({ saved: false }));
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
