/*! piece af-ranking */

// The slots and their buttons stay put, and the entries move between them. The
// order lives in a hidden control, so that it is saved with the draft.

import { all, isTaken, onClick, one } from "../dom";
import { answers, hooks, refresh } from "../form";
import type { Control } from "../types";

for (const ranking of all("[data-af-ranking]")) {
  const slots = all(".af-slot", ranking);
  const entries = all("[data-af-entry]", ranking);
  const keep = one<Control>("[name]", ranking);
  const saved = one<Control>("[type=hidden]", ranking);
  const order = (): number[] => (saved.value ? saved.value.split(",").map(Number) : [...entries.keys()]);

  slots.forEach((slot, from) => {
    all("button", slot).forEach((button, downward) => {
      button.ariaDisabled = `${!slots[from + (downward ? 1 : -1)]}`;
      const moveTo = (to: number): void => {
        if (!slots[to]) return;
        const moved = order();
        moved.splice(to, 0, ...moved.splice(from, 1));
        saved.value = moved.join();
        keep.checked = true;
        refresh();
        all("button", slots[to])[downward]!.focus();
      };
      onClick(button, () => {
        moveTo(from + (downward ? 1 : -1));
      });
      button.onkeydown = (event) => {
        const to = { ArrowUp: from - 1, ArrowDown: from + 1 }[event.key] ?? parseInt(event.key) - 1;
        if (isNaN(to) || isTaken(event)) return;
        event.preventDefault();
        moveTo(to);
      };
    });
  });

  hooks.push(() => {
    const ranked = order().map((at) => entries[at]!);
    ranked.forEach((entry, place) => {
      const slot = slots[place]!;
      if (entry.parentNode != slot) slot.prepend(entry);
      const name = `${one("p", entry).textContent}, place ${place + 1}`;
      all("button", slot).forEach((button, downward) => (button.ariaLabel = `Move ${downward ? "down" : "up"}: ${name}`));
    });
    const top = keep.checked ? +ranking.getAttribute("data-af-ranking")! : 0;
    answers[keep.name] = ranked.slice(0, top).map((entry) => entry.getAttribute("data-af-entry"));
    keep.setCustomValidity(keep.validity.valueMissing ? "Choose an order." : "");
  });
}
