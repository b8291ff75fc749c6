/*! piece af-date */

// A half-typed date has the value "". It must not pass for a cleared one.

import { answers } from "../form";
import { rule } from "../rule";

rule(".af-date", ({ name, validity }) => {
  if (!INLINE && validity.badInput) answers[name] = "incomplete";
  return validity.badInput || validity.valueMissing ? "Enter a date." : "";
});
