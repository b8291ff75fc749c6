/*! piece af-bounds */

// Stops only what the validator would surely refuse. Any other spelling is
// sent as typed, for the validator to read.

import { rule } from "../rule";

rule("[data-af-bounds]", (field) => {
  const [low, high] = field.getAttribute("data-af-bounds")!.split(",");
  const typed = field.value.trim();
  const number = +typed.replace(/,(?!\d{3})/, "."); // Before three digits, a comma may group them.
  if (!/\p{N}/u.test(typed)) return typed || field.required ? "Enter a number." : "";
  if (low && number < +low) return `Enter ${low} or more.`;
  return high && number > +high ? `Enter ${high} or less.` : "";
});
