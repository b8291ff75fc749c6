// Rows that are pasted from a spreadsheet. The terminal does the same, in packages cells and session.

import { isBlank } from "../rules/rows";
import type { Field } from "../types";
import type { Row } from "./row";

const mostRows = 2000;

/** Gives nothing unless there are several cells. A tab or a line break within a quoted cell becomes a space. */
export function tableIn(pasted: string): string[][] | undefined {
  const text = pasted.replace(/\r\n?/g, "\n").replace(/^\n+|\n+$/g, "");
  if (!text.trim() || !/[\t\n]/.test(text)) return;
  const table: string[][] = [[]];
  const cells = `${text}\n`.matchAll(/(?:"((?:[^"\t\n]|"")*[\t\n](?:[^"]|"")*)"|([^\t\n]*))([\t\n])/g);
  for (const [, quoted, plain, end] of cells) {
    table.at(-1)!.push((plain ?? quoted!.replace(/""/g, '"').replace(/[\t\n]/g, " ")).trim());
    if (end == "\n") table.push([]);
  }
  return table.slice(0, -1);
}

/** What a field would hold for a text. A drop-down has nothing for one that is none of its options. */
export function valueFor(field: Field | undefined, text: string): string | undefined {
  if (!(field instanceof HTMLSelectElement)) return field && text;
  const options = [...(field as HTMLSelectElement).options];
  const labelOf = (option: HTMLOptionElement): string => option.title || option.text;
  const alike = options.filter((option) => labelOf(option).toLowerCase() == text.toLowerCase());
  return (alike[1] ? alike.find((option) => labelOf(option) == text) : alike[0])?.value;
}

/** The first text that has no place, if the table begins in the given row and at the first of the fields. */
export const misfitIn = (table: string[][], top: number, fields: Field[]): string | undefined =>
  table
    .flatMap((texts, i) => texts.filter((text, j) => top + i >= mostRows || !valueFor(fields[j], text)))
    .find(Boolean);

/**
 * The row in which a table begins: that of the cursor, unless it would cover an entry or a removed row.
 * Then it goes below all the rows. Only text that is selected is given up.
 */
export function topFor(table: string[][], list: Row[], row: number, column: number): number {
  const cursor = list[row]!.fields[column]!;
  const isSelected = cursor.selectionStart == 0 && cursor.selectionEnd == cursor.value.length;
  const holds = (field?: Field): boolean => !!field?.value.trim() && !(field == cursor && isSelected);
  const covers = (held: Row, i: number): boolean =>
    !!table[i]?.some((_, j) => !!held.removed || holds(held.fields[column + j]));
  if (!list.slice(row).some(covers)) return row;
  return list.map((held) => !!held.removed || !isBlank(held.read())).lastIndexOf(true) + 1;
}
