// The list of "Your edits". A removed edit keeps its row, with Undo, for as long as the page is open.

import type { Edit } from "./edits";
import { part } from "./page";

/** Most texts are broken while they are typed, and still have a title. */
export function titleOf(text: string): string {
  const asString = (json: string, pick: (value: unknown) => unknown): string | undefined => {
    try {
      const title = pick(JSON.parse(json));
      return typeof title == "string" && title.trim() ? title : undefined;
    } catch {
      return undefined;
    }
  };
  const quoted = /"title"\s*:\s*("(?:[^"\\\n]|\\.){1,300}")/.exec(text)?.[1] ?? "";
  return (
    asString(text, (form) => (form as { title?: unknown }).title) ?? asString(quoted, (title) => title) ?? "Untitled"
  );
}

export interface EditActions {
  open(id: string): void;
  /** Removes an edit, or brings a removed one back. */
  toggle(id: string): void;
}

export interface Listed {
  edit: Edit;
  current: boolean;
  removed: boolean;
  saved: boolean;
}

/** Rows are changed and not drawn again, so that the focus stays where it is. */
export function listEdits(listed: Listed[], actions: EditActions): void {
  const list = part("edits");
  const rows = new Map([...list.querySelectorAll("li")].map((row) => [row.dataset.id, row]));
  for (const [id, row] of rows) if (!listed.some(({ edit }) => edit.id == id)) row.remove();
  listed.forEach((entry, i) => {
    const row = rows.get(entry.edit.id) ?? newRow(entry.edit.id, actions);
    if (list.children[i] != row) list.insertBefore(row, list.children[i] ?? null);
    fill(row, entry);
  });
  list.parentElement!.hidden = !listed.length;
}

function newRow(id: string, actions: EditActions): HTMLElement {
  const row = part<HTMLTemplateElement>("edit-row").content.firstElementChild!.cloneNode(true) as HTMLElement;
  const [open, toggle] = row.querySelectorAll("button");
  row.dataset.id = id;
  open!.onclick = () => {
    actions.open(id);
  };
  toggle!.onclick = ({ detail }) => {
    if (detail < 2) actions.toggle(id); // A double click would undo itself.
  };
  return row;
}

function fill(row: HTMLElement, { edit, current, removed, saved }: Listed): void {
  const [open, toggle] = row.querySelectorAll("button") as unknown as [HTMLButtonElement, HTMLButtonElement];
  const title = titleOf(edit.text);
  open.firstElementChild!.textContent = title;
  open.lastElementChild!.textContent = removed ? "Removed" : saved ? edit.name : "Not saved";
  [open.ariaCurrent, open.disabled] = [`${current}`, removed];
  toggle.textContent = removed ? "Undo" : "×";
  toggle.title = toggle.ariaLabel = `${removed ? "Undo removing" : "Remove"} ${title}`;
}
