// A list's cells. Each sort that is typed has a piece of its own, so that an inline fragment has only those in use.

import type { Judge } from "../rules/judge";
import type { Form } from "../types";

export interface Cell {
  judge: Judge;
  /** Runs at every refresh. */
  update?: () => void;
}

/** The ids are those of all the columns. */
export type MakeCell = (form: Form, element: HTMLElement, rules: never, ids: string[]) => Cell;

/** By the selector of a cell. */
export const cellMakers: Record<string, MakeCell> = {};
