/*! piece af-text af-bounds af-date */

import { all } from "./dom";
import { hooks } from "./form";
import type { Control } from "./types";

/** Keeps the problem of each such field up to date, where "" is none. */
export const rule = (selector: string, problemOf: (field: Control) => string): void => {
  for (const field of all<Control>(selector)) {
    hooks.push(() => {
      field.setCustomValidity(problemOf(field));
    });
  }
};
