// Which text is in the editor. The site's forms never change: typing in one makes an
// edit, which is listed beside them, kept in the browser, and carried by the address.

import { listEdits } from "./edit-list";
import { Edits, type Edit } from "./edits";
import { formLink, nameLink, readLink } from "./link";
import { addMenu, afterPause, embedded, notify, part } from "./page";

/** See exhibit in package web. */
interface SiteForm {
  name: string;
  text: string;
  /** Why a file could not be read as text. */
  problem?: string;
  lastValid?: string;
  /** What was read for the files and diffs that it names. */
  readings?: Record<string, unknown>;
}

export type Source = SiteForm & Partial<Edit>;

const isEdit = (source: Source): source is Edit => source.id !== undefined;

const starter = `{
  "title": "Untitled form",
  "fields": [
    {
      "id": "go",
      "type": "boolean",
      "text": "Shall I go ahead?"
    }
  ]
}
`;

export class Documents {
  #forms = embedded<SiteForm[]>("forms");
  readonly #edits = new Edits(() => {
    this.#catchUp();
  });
  /** By id, for Undo. */
  readonly #removed = new Map<string, Edit>();
  #current: Source = this.#forms[0] ?? { name: "", text: "" };
  /** Counts the changes, so that a link that was slow to read or write undoes none. */
  #turn = 0;
  readonly #foldMenu = addMenu();

  /** onOpen is called whenever another text is to take the editor. */
  constructor(readonly onOpen: (next: Source, last: Source) => void) {
    addEventListener("popstate", () => void this.follow());
    document.querySelector<HTMLElement>(".forms")!.onclick = (event) => {
      const name = (event.target as Element).closest("a")?.dataset.name;
      const picked = this.#forms.find((form) => form.name == name);
      if (!picked || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.#pick(picked);
    };
  }

  get current(): Source {
    return this.#current;
  }

  /** As JSON, for all the site's forms: an edit may name the files of any. */
  get readings(): string {
    return JSON.stringify(Object.fromEntries(this.#forms.flatMap(({ readings = {} }) => Object.entries(readings))));
  }

  /** Opens what the address names. */
  async follow(): Promise<void> {
    // The kept edit is newer than the address, which follows after a pause.
    const id = typeof history.state == "string" ? history.state : "";
    const kept = this.#edits.get(id);
    const turn = ++this.#turn;
    const link = kept ? {} : await readLink(location.hash).catch(() => undefined);
    if (turn != this.#turn) return;
    const { name, text } = link ?? {};
    const removed = [...this.#removed.values()].find((edit) => edit.id == id || edit.text == text);
    if (!kept && (id || removed)) {
      this.#leaveRemoved(removed ?? (text === undefined ? undefined : { id, name: "From a link", text, created: 0 }));
      return;
    }
    const named = this.#forms.find((form) => form.name == name);
    const carried =
      text === undefined
        ? undefined
        : (this.#edits.all().find((edit) => edit.text == text) ?? this.#edits.add("From a link", text));
    if (carried) history.replaceState(this.#stateOf(carried), "");
    this.#open(kept ?? carried ?? named ?? this.#forms[0] ?? this.#current);
    if (!link) notify("This link is damaged, cut short or too large, so its form cannot be shown.");
    else if (name !== undefined && !named) notify(`This site has no form named “${name}”.`);
  }

  typed(text: string): void {
    const before = this.#current;
    this.#turn++;
    this.#current = isEdit(before)
      ? this.#edits.change(before, text)
      : this.#edits.add(`${before.name}, edited`, text, before.name);
    if (this.#current.id != before.id) history.pushState(this.#current.id, "");
    notify(
      before.id && this.#current.id != before.id
        ? "Another tab has changed this form too. Both versions are under “Your edits”."
        : "",
    );
    this.#list();
    this.#updateAddress();
  }

  startNew(): void {
    this.#pick(this.#edits.all().find(({ text }) => text == starter) ?? this.#edits.add("New form", starter));
  }

  /** Takes the forms of a newer copy of the page, and opens the one in view again if it differs. */
  replace(page: Document): void {
    const { name, origin, id } = this.#current;
    const inView = (forms: SiteForm[]): SiteForm | undefined => forms.find((form) => form.name == (id ? origin : name));
    const before = inView(this.#forms);
    this.#forms = embedded("forms", page);
    part("gallery").replaceWith(page.querySelector("#gallery")!);
    const saved = inView(this.#forms);
    // A change to a file that the form names is no reason to leave an edit.
    const whatCounts = (form?: SiteForm): string => JSON.stringify(id ? [form?.text, form?.problem] : form);
    if (!saved || whatCounts(saved) == whatCounts(before)) {
      this.#list();
      return;
    }
    this.#go(saved);
    if (origin && !saved.problem) notify(`${origin} was saved. What you typed here is under “Your edits”.`);
  }

  /** The history can lead to an edit that has since been removed. Only Undo brings that back. */
  #leaveRemoved(edit: Edit | undefined): void {
    const next = this.#originOf(edit);
    if (edit) this.#removed.set(edit.id, edit);
    history.replaceState(null, "", nameLink(next.name));
    this.#open(next);
    notify("The edit at this address has been removed.");
  }

  #originOf(edit: Edit | undefined): SiteForm {
    return this.#forms.find(({ name }) => name == edit?.origin) ?? this.#forms[0] ?? { name: "", text: "" };
  }

  /** Takes up what another page has done to the edits. One that it has removed stays open here. */
  #catchUp(): void {
    const latest = this.#edits.get(this.#current.id ?? "");
    if (!latest || latest.text == this.#current.text) {
      this.#list();
      return;
    }
    this.#turn++;
    this.#open(latest);
    this.#updateAddress();
  }

  #toggle(id: string): void {
    const edit = this.#edits.get(id);
    if (edit) {
      this.#removed.set(id, edit);
      this.#edits.remove(id);
      if (id == this.#current.id) this.#go(this.#originOf(edit), "replaceState");
      this.#list();
      return;
    }
    const removed = this.#removed.get(id);
    this.#removed.delete(id);
    if (removed) this.#go(this.#edits.put(removed));
  }

  #pick(next: Source): void {
    this.#go(next);
    this.#foldMenu();
    if (part("preview").getBoundingClientRect().top < 0) scrollTo(0, 0);
  }

  #go(next: Source, how: "pushState" | "replaceState" = "pushState"): void {
    this.#turn++;
    const again = this.#current.id == next.id && this.#current.name == next.name;
    if (!again) history[how](next.id, "", next.id ? undefined : nameLink(next.name));
    this.#open(next);
    this.#updateAddress();
  }

  #open(next: Source): void {
    const last = this.#current;
    this.#current = next;
    notify(next.problem ? `${next.name}: ${next.problem}` : "");
    this.#list();
    this.onOpen(next, last);
  }

  /** Where storage has refused an edit, the address has its newest text, and no id must lead to an older one. */
  #stateOf({ id }: Source): string | null {
    return id && this.#edits.isSaved(id) ? id : null;
  }

  readonly #updateAddress = afterPause(() => 400, () => {
    const [turn, current] = [this.#turn, this.#current];
    if (!current.id) return;
    formLink(current.text)
      .then((link) => {
        if (turn == this.#turn) history.replaceState(this.#stateOf(current), "", link);
      })
      .catch(() => undefined); // Browsers limit an address's length, and how often it changes.
  });

  #list(): void {
    const { id, name } = this.#current;
    const kept = this.#edits.all();
    for (const edit of kept) this.#removed.delete(edit.id); // Another tab has typed in it since.
    const listed = [...kept, ...this.#removed.values()].sort((a, b) => b.created - a.created);
    listEdits(
      listed.map((edit) => ({
        edit,
        current: edit.id == id,
        removed: this.#removed.has(edit.id),
        saved: this.#edits.isSaved(edit.id),
      })),
      {
        open: (picked) => {
          this.#pick(this.#edits.get(picked) ?? this.#current);
        },
        toggle: (picked) => {
          this.#toggle(picked);
        },
      },
    );
    for (const link of part("gallery").querySelectorAll("a")) link.ariaCurrent = `${!id && link.dataset.name == name}`;
    part("unsaved").hidden = this.#edits.allSaved;
    window.onbeforeunload = this.#edits.allSaved ? null : () => true;
  }
}
