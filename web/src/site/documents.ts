// Which text is in the editor. The site's forms never change: typing in one makes an
// edit, which is listed beside them, kept for this tab, and carried by the address.

import { formLink, nameLink, readLink } from "./link";
import { afterPause, notify, part } from "./page";
import { keep, recall } from "./session";

export interface Source {
  name: string;
  text: string;
  /** Why a file could not be read as text. */
  problem?: string;
  /** Only an edit has one. */
  id?: string;
  /** The name of the form that an edit began as. */
  origin?: string | undefined;
}

const formsOf = (page: ParentNode): Source[] => JSON.parse(page.querySelector("#forms")!.textContent) as Source[];

export class Documents {
  #forms = formsOf(document);
  #edits = JSON.parse(recall("edits") ?? "[]") as Source[];
  #current = this.#forms[0] ?? { name: "", text: "" };
  /** Counts the changes, so that a link that was slow to read or write undoes none. */
  #turn = 0;

  /** onOpen is called whenever another text is to take the editor. */
  constructor(readonly onOpen: (text: string) => void) {
    addEventListener("popstate", () => void this.follow());
    document.querySelector<HTMLElement>(".forms")!.onclick = (event) => {
      const entry = (event.target as Element).closest<HTMLButtonElement>("a,button");
      const picked = this.#edits.find(({ id }) => id == entry?.value) ?? this.#forms.find(({ name }) => name == entry?.dataset.name);
      if (!picked || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.#go(picked);
      document.querySelector(".editor")!.scrollTop = 0;
      if (part("preview").getBoundingClientRect().top < 0) scrollTo(0, 0);
    };
  }

  /** Opens what the address names. */
  async follow(): Promise<void> {
    // The kept edit is newer than the address, which follows after a pause.
    const kept = this.#edits.find(({ id }) => id == history.state);
    const turn = ++this.#turn;
    const link = kept ? {} : await readLink(location.hash).catch(() => undefined);
    if (turn != this.#turn) return;
    const { name, text } = link ?? {};
    const named = this.#forms.find((form) => form.name == name);
    const carried = text === undefined ? undefined : (this.#edits.find((edit) => edit.text == text) ?? this.#add("From a link", text));
    if (carried) history.replaceState(carried.id, "");
    this.#open(kept ?? carried ?? named ?? this.#forms[0] ?? this.#current);
    if (!link) notify("This link is damaged, cut short or too large, so its form cannot be shown.");
    else if (name !== undefined && !named) notify(`This site has no form named “${name}”.`);
  }

  get text(): string {
    return this.#current.text;
  }

  typed(text: string): void {
    this.#turn++;
    notify("");
    if (this.#current.id) this.#current.text = text;
    else {
      this.#current = this.#add(`${this.#current.name}, edited`, text, this.#current.name);
      history.pushState(this.#current.id, "");
      this.#list();
    }
    this.#keep();
    this.#updateAddress();
  }

  /** Takes the forms of a newer copy of the page, and opens the one in view again if it differs. */
  replace(page: ParentNode): void {
    const before = this.#forms;
    this.#forms = formsOf(page);
    part("gallery").replaceWith(page.querySelector("#gallery")!);
    const { name, origin } = this.#current;
    const saved = this.#forms.find((form, i) => form.name == (origin ?? name) && JSON.stringify(form) != JSON.stringify(before[i]));
    if (saved) this.#go(saved);
    else this.#list();
    if (saved && origin && !saved.problem) notify(`${origin} was saved. What you typed here is under “Your edits”.`);
  }

  /** A link that carries the text, and so works on any copy of the site. */
  async link(): Promise<string> {
    return new URL(await formLink(this.#current.text), location.href).href;
  }

  #add(name: string, text: string, origin?: string): Source {
    const copies = this.#edits.filter((edit) => edit.name.startsWith(name)).length;
    const edit = { name: copies ? `${name} (${copies + 1})` : name, text, origin, id: Math.random().toString(36).slice(2) };
    this.#edits.push(edit);
    this.#keep();
    return edit;
  }

  /** Where the edits cannot be kept, the browser asks before it leaves the page. */
  #keep(): void {
    window.onbeforeunload = keep("edits", JSON.stringify(this.#edits)) ? null : () => true;
  }

  #go(next: Source): void {
    this.#turn++;
    const again = this.#current.id == next.id && this.#current.name == next.name;
    if (!again) history.pushState(next.id, "", next.id ? undefined : nameLink(next.name));
    this.#open(next);
    this.#updateAddress();
  }

  #open(next: Source): void {
    this.#current = next;
    notify(next.problem ? `${next.name}: ${next.problem}` : "");
    this.#list();
    this.onOpen(next.text);
  }

  #updateAddress = afterPause(() => 400, () => {
    const [turn, { id, text }] = [this.#turn, this.#current];
    if (!id) return;
    formLink(text)
      .then((link) => {
        if (turn == this.#turn) history.replaceState(id, "", link);
      })
      .catch(() => undefined); // Browsers limit an address's length, and how often it changes.
  });

  #list(): void {
    const list = part("edits");
    for (const { name, id } of this.#edits.slice(list.children.length)) {
      const button = list.appendChild(document.createElement("li")).appendChild(document.createElement("button"));
      button.textContent = name;
      button.value = id!;
    }
    list.parentElement!.hidden = !this.#edits.length;
    const { id, name } = this.#current;
    for (const button of list.querySelectorAll("button")) button.ariaCurrent = `${button.value == id}`;
    for (const link of part("gallery").querySelectorAll("a")) link.ariaCurrent = `${!id && link.dataset.name == name}`;
  }
}
