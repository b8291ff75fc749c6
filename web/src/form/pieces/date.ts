/*! piece af-date */

// A half-typed date has the value "", and must not pass for a cleared one. A
// year typed as 27 has the value 0027, which nobody meant.

import { answers } from "../form";
import { rule } from "../rule";

rule(".af-date", ({ name, value, validity }) => {
  const unfinished = validity.badInput || value[0] == "0";
  if (!INLINE && unfinished) answers[name] = "unfinished";
  return unfinished || validity.valueMissing ? "Enter a full date." : "";
});
