/*! piece af-long-numbers */

// Digits typed in quick succession make one number: 1 then 2 picks option 12,
// and takes back the pick of option 1.

import { all, isTaken, isToggle } from "../dom";
import type { Control } from "../types";

const pauseMs = 800;

for (const group of all(".af-long-numbers")) {
  const numbered = (digits: string): Control | undefined =>
    all<Control>(`[data-af-option="${digits}"]:not([hidden]) input`, group)[0];
  let digits = "";
  let lastAt = 0;

  group.addEventListener("keydown", (event) => {
    const target = event.target as Control;
    const typing = target.matches("input,textarea") && !isToggle(target);
    if (!/^\d$/.test(event.key) || typing || event.repeat || isTaken(event)) {
      digits = "";
      return;
    }
    const earlier = event.timeStamp - lastAt < pauseMs ? digits : "";
    const meant = earlier ? numbered(earlier + event.key) : undefined;
    lastAt = event.timeStamp;
    digits = meant ? earlier + event.key : event.key;
    if (!meant) return;

    event.preventDefault();
    event.stopPropagation();
    if (meant.type == "checkbox") numbered(earlier)?.click();
    meant.focus();
    meant.click();
  });
}
