// The person's edits, kept in the browser. Every tab shares them, and a page may come back
// from the back/forward cache knowing nothing of what has happened since. So each edit has
// a key of its own, and a page writes only over a text that it has seen.

import { forget, prefix, recall } from "./session";

export interface Edit {
  id: string;
  /** Such as "decision, edited". */
  name: string;
  text: string;
  /** The name of the site's form that it began as. */
  origin?: string | undefined;
  /** In milliseconds since 1970. It gives the list its order. */
  created: number;
}

const keyPrefix = `${prefix}edit:`;

export const randomID = (): string =>
  crypto.getRandomValues(new Uint32Array(2)).reduce((id, n) => id + n.toString(36).padStart(7, "0"), "");

function readEdit(key: string): Edit | undefined {
  try {
    const edit = JSON.parse(localStorage.getItem(key)!) as Partial<Edit>;
    return typeof edit.text == "string" && typeof edit.name == "string"
      ? { ...(edit as Edit), id: key.slice(keyPrefix.length) }
      : undefined;
  } catch {
    return undefined;
  }
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(keyPrefix));
  } catch {
    return [];
  }
}

export class Edits {
  /** Those that storage has refused, by id. They last as long as the page. */
  readonly #unsaved = new Map<string, Edit>();
  /** What storage held for each of those, when it first refused it. */
  readonly #lastStored = new Map<string, string | undefined>();

  /** onChange is called when another page may have changed them. */
  constructor(onChange: () => void) {
    this.#migrate();
    addEventListener("storage", ({ key }) => {
      if (key?.startsWith(keyPrefix) ?? true) onChange();
    });
    addEventListener("pageshow", ({ persisted }) => {
      if (persisted) onChange();
    });
  }

  /** The newest first. */
  all(): Edit[] {
    const stored = storedKeys().flatMap((key) => readEdit(key) ?? []);
    return [...stored.filter(({ id }) => !this.#unsaved.has(id)), ...this.#unsaved.values()].sort(
      (a, b) => b.created - a.created,
    );
  }

  get(id: string): Edit | undefined {
    return this.#unsaved.get(id) ?? readEdit(keyPrefix + id);
  }

  isSaved(id: string): boolean {
    return !this.#unsaved.has(id);
  }

  get allSaved(): boolean {
    return !this.#unsaved.size;
  }

  add(name: string, text: string, origin?: string): Edit {
    const all = this.all();
    let free = name;
    for (let n = 2; all.some((edit) => edit.name == free); n++) free = `${name} (${n})`;
    return this.put({
      id: randomID(),
      name: free,
      text,
      origin,
      created: Math.max(Date.now(), (all[0]?.created ?? 0) + 1),
    });
  }

  /**
   * Gives an edit a new text. If another page has changed it meanwhile, that text stays, and this becomes a new edit.
   */
  change(seen: Edit, text: string): Edit {
    const stored = readEdit(keyPrefix + seen.id);
    const known = this.#unsaved.has(seen.id) ? this.#lastStored.get(seen.id) : seen.text;
    if (!stored || stored.text == known) return this.put({ ...seen, text });
    this.#unsaved.delete(seen.id);
    return this.add(seen.name, text, seen.origin);
  }

  put(edit: Edit): Edit {
    try {
      localStorage.setItem(keyPrefix + edit.id, JSON.stringify(edit));
      this.#unsaved.delete(edit.id);
    } catch {
      if (this.isSaved(edit.id)) this.#lastStored.set(edit.id, readEdit(keyPrefix + edit.id)?.text);
      this.#unsaved.set(edit.id, edit);
    }
    return edit;
  }

  /** The room that it leaves goes to those that had none. */
  remove(id: string): void {
    this.#unsaved.delete(id);
    if (readEdit(keyPrefix + id)) localStorage.removeItem(keyPrefix + id);
    for (const edit of [...this.#unsaved.values()]) this.change(edit, edit.text);
  }

  /** An earlier release kept one list for each tab. A tab's history names its edits by their ids. */
  #migrate(): void {
    const list = JSON.parse(recall("edits") ?? "[]") as Omit<Edit, "created">[];
    for (const [i, old] of list.entries()) {
      const kept = this.get(old.id); // A duplicated tab has the same ids.
      if (!kept) this.put({ ...old, created: Date.now() - list.length + i });
      else if (!this.all().some(({ text }) => text == old.text)) this.add(old.name, old.text, old.origin);
    }
    if (this.allSaved) forget("edits");
  }
}
