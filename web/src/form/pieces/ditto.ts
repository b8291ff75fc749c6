/*! piece af-ditto */

// Restores what an inline fragment leaves out of a run of options; see abridge
// in package web.

import { all } from "../dom";
import type { Control } from "../types";

all<Control>("input").forEach((toggle, i, inputs) => {
  if (toggle.matches(".af-ditto")) {
    toggle.type = inputs[i - 1]!.type;
    toggle.name = inputs[i - 1]!.name;
    toggle.value = (toggle.nextSibling as Text).data;
  }
});
