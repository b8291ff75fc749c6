// A list that the person adds to. A row that holds anything is never dropped: removing it folds it away.

import { misfitIn, tableIn, topFor, valueFor } from "../cells/paste";
import { rowIn, type Row, type Sentences } from "../cells/row";
import { dataOf, isTaken } from "../dom";
import type { Entry } from "../draft";
import { isBlank, judgeRows, type RowsRules } from "../rules/rows";
import type { Field, Form } from "../types";

export default function rows(form: Form): void {
  const { one } = form;

  form.useControl("[data-af-rows]", (element, rules: RowsRules) => {
    const [sentences, opening, refusal] = dataOf<[Sentences, string[][], string]>(element, "data-af-rows");
    const slot = one(".af-slot", element);
    const add = one(".af-add", element);
    /** It is never empty, so that there is always a row to copy. */
    const list: Row[] = [];
    const kept = (): Row[] => list.filter((row) => !row.removed);
    let made = 0;

    const drop = (row: Row): void => {
      list.splice(list.indexOf(row), 1);
      row.element.remove();
    };

    const toggle = (row: Row): void => {
      const at = list.indexOf(row);
      if (row.removed || !isBlank(row.read())) row.removed = !row.removed;
      else if (list[1]) drop(row);
      form.refresh();
      const near = list[at] ?? list[at - 1]!;
      (near.removed ? near.button : near.fields[0]!).focus();
    };

    const append = (): Row => {
      const drawn = one(".af-entry", element);
      const copy = list[0] ? (drawn.cloneNode(true) as HTMLElement) : drawn;
      const row = rowIn(form, copy, `${slot.id}-${made++}`, rules, sentences);
      row.write({});
      row.button.onclick = () => {
        toggle(row);
      };
      add.before(copy);
      list.push(row);
      return row;
    };

    const write = (entry: Entry): void => {
      const entries = entry.list?.[0] ? entry.list : [{}];
      list.slice(entries.length).forEach(drop);
      entries.forEach((held, i) => {
        (list[i] ?? append()).write(held);
      });
    };

    add.onclick = () => {
      const row = append();
      form.refresh();
      row.fields[0]!.focus();
    };

    // Enter goes from cell to cell, and then to the button that adds a row. It never sends a list half made.
    const onKey = (event: KeyboardEvent): void => {
      const fields = kept().flatMap((row) => row.fields);
      const at = fields.indexOf(event.target as Field);
      if (at < 0 || isTaken(event)) return;
      // In a drop-down a letter picks, and is no stray text.
      if (fields[at]!.matches("select")) event.stopImmediatePropagation();
      if (event.key != "Enter") return;
      event.preventDefault();
      if (!event.repeat) (fields[at + 1] ?? add).focus();
    };
    form.card.addEventListener("keydown", onKey, true);

    const notice = document.createElement("p");
    notice.className = "af-while-open";
    notice.role = "alert";
    const clearNotice = (): void => {
      notice.remove();
    };
    element.addEventListener("input", clearNotice);
    element.addEventListener("focusin", clearNotice);

    element.addEventListener("paste", (event) => {
      const field = event.target as Field;
      const at = list.findIndex((row) => row.fields.includes(field));
      const table = tableIn(event.clipboardData?.getData("text") ?? "");
      const maybeSecret = form.divert && field.matches("select");
      if (at < 0 || !table || maybeSecret) return;
      event.preventDefault();
      const { fields } = list[at]!;
      const column = fields.indexOf(field);
      const top = topFor(table, list, at, column);
      const misfit = misfitIn(table, top, fields.slice(column));
      if (misfit) {
        notice.textContent = refusal.replace("{text}", () => misfit);
        list[at]!.element.after(notice);
        return;
      }
      let last = field;
      table.forEach((texts, i) => {
        const cells = (list[top + i] ?? append()).fields.slice(column);
        last = cells[0]!;
        texts.slice(0, cells.length).forEach((text, j) => (cells[j]!.value = valueFor(cells[j], text) ?? ""));
      });
      clearNotice();
      form.refresh();
      last.focus();
    });

    const valuesOf = (row: Row): string[] => row.fields.map((field) => field.value);
    const wasFilledIn = (row: Row): boolean => opening.some((values) => values.join("\n") == valuesOf(row).join("\n"));

    form.hooks.push(() => {
      const { state } = form.draft;
      let place = 0;
      for (const row of list) {
        row.update(row.removed ? place : ++place);
        // The record of a form that was not sent has none of what the agent had filled in.
        const isLeftOut = !!row.removed || isBlank(row.read()) || (state != "answered" && wasFilledIn(row));
        row.element.hidden = state != "open" && isLeftOut;
      }
      add.hidden = place >= (rules.most?.[0] ?? Infinity);
      element.toggleAttribute("data-af-holds", state != "open" && list.some((row) => !row.element.hidden));

      // A hint for the whole leads to where it can be met.
      const wanting = state == "open" && slot.textContent;
      const blank = kept().find((row) => isBlank(row.read()));
      const way = blank?.fields[0] ?? (add.hidden ? kept().at(-1)!.fields[0]! : add);
      add.ariaInvalid = null;
      if (wanting) way.ariaInvalid = "true";
    });

    const cellsOf = (values: string[]): Entry => ({
      rows: Object.fromEntries(rules.columns.map(({ id }, i) => [id, { text: values[i] }])),
    });
    write({ list: opening.map(cellsOf) });

    return {
      read: () => ({ list: list.map((row) => row.read()) }),
      write,
      judge: (entry) => judgeRows(entry, rules, list[0]!.columns),
    };
  });
}
