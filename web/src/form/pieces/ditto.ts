/*! piece af-ditto */

// Restores what an inline fragment leaves out of a run of options; see abridge
// in package web.

import { all } from "../dom";
import type { Control } from "../types";

let group: Control;
for (const toggle of all<Control>("input")) {
  if (toggle.name) group = toggle;
  if (toggle.matches(".af-ditto")) {
    toggle.type = group!.type;
    toggle.name = group!.name;
    toggle.value = (toggle.nextSibling as Text).data;
  }
}
