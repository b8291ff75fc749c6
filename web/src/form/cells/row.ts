// One row of a list: its cells, and the button that removes it or brings it back.

import { setText } from "../dom";
import type { Entry } from "../draft";
import type { Judged } from "../rules/judge";
import { judgeOne } from "../rules/one";
import type { RowsRules } from "../rules/rows";
import type { Field, Form } from "../types";
import { cellMakers, type Cell } from "./cell";

/** The sentences for a row's {place}, for removing it, for a {row} that is removed, and for bringing it back. */
export type Sentences = [row: string, remove: string, removed: string, undo: string];

export interface Row {
  element: HTMLElement;
  fields: Field[];
  button: HTMLElement;
  columns: Judged[];
  removed?: boolean | undefined;
  read: () => Entry;
  write: (entry: Entry) => void;
  /** Brings the view up to date. The place is among the rows that are not removed. */
  update: (place: number) => void;
}

const isDropDown = (field: Field): boolean => field.matches("select");

/** What a field holds, as the person sees it. */
const shownIn = (field: Field): string =>
  isDropDown(field) ? field.querySelector(":checked")!.textContent : field.value;

/** Each id in the row begins with the given one. */
export function rowIn(form: Form, element: HTMLElement, id: string, rules: RowsRules, sentences: Sentences): Row {
  const { all, one } = form;
  const [named, remove, removed, undo] = sentences;
  const ids = rules.columns.map((column) => column.id);
  const [cells, gone, button] = element.children as unknown as [HTMLElement, HTMLElement, HTMLElement];
  const fields = all<Field>(".af-field", cells);
  const slots = all(".af-slot", cells);

  const controls = all(".af-cell", cells).map((cell, i): Cell => {
    const field = fields[i]!;
    const about = all(".af-slot,.af-about", cell);
    field.id = one<HTMLLabelElement>("label", cell).htmlFor = `${id}-${i}`;
    field.setAttribute("aria-describedby", about.map((part, j) => (part.id = `${field.id}-${j}`)).join(" "));
    const make = Object.entries(cellMakers).find(([selector]) => cell.matches(selector))?.[1];
    const own = rules.columns[i] as never;
    return make?.(form, cell, own, ids) ?? { judge: (entry) => judgeOne(entry, own) };
  });

  const entryOf = (field: Field): Entry =>
    isDropDown(field) ? { picked: field.value ? [field.value] : [] } : { text: field.value };

  const row: Row = {
    element,
    fields,
    button,
    columns: controls.map(({ judge }, i) => ({ id: ids[i]!, judge })),

    read: () => ({
      rows: Object.fromEntries(fields.map((field, i) => [ids[i]!, entryOf(field)])),
      removed: !!row.removed,
    }),

    write(entry) {
      row.removed = entry.removed;
      fields.forEach((field, i) => {
        const { picked, text = "" } = entry.rows?.[ids[i]!] ?? {};
        field.value = picked?.[0] ?? text;
        if (isDropDown(field) && !field.value) field.value = ""; // What is no option would leave none chosen.
      });
    },

    update(place) {
      const numbered = (sentence: string): string => sentence.replace("{place}", `${place}`);
      const summary = removed.replace("{row}", () => fields.map(shownIn).filter(Boolean).join(" · "));
      cells.hidden = !!row.removed;
      gone.hidden = !row.removed;
      setText(gone, row.removed ? summary : "");
      setText(button, row.removed ? undo : "×");
      element.ariaLabel = row.removed ? summary : numbered(named);
      button.ariaLabel = button.title = row.removed ? undo : numbered(remove);
      fields.forEach((field, i) => {
        field.disabled = form.draft.state != "open";
        field.ariaInvalid = `${!field.disabled && !!slots[i]!.textContent}`;
        setText(field.nextSibling!, shownIn(field));
        controls[i]!.update?.();
      });
    },
  };
  return row;
}
