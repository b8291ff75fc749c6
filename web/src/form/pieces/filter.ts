// What is picked, and Other, always stay in sight: nothing unseen is sent.

import { isTaken } from "../dom";
import type { Field, Form } from "../types";

const searchable = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export default function filter(form: Form): void {
  const { all, one } = form;
  for (const box of all("[data-af-filter]")) {
    const field = one<Field>("input", box);
    const group = box.parentElement!;
    const options = all(".af-option:not(.af-other)", group);
    const texts = options.map((option) => searchable((option.querySelector("label") ?? option).textContent));
    let applied = "";

    // Enter here moves to the first match.
    field.onkeydown = (event) => {
      if (!isTaken(event) && (event.key == "Enter" || event.key == "ArrowDown")) {
        event.preventDefault();
        options.find((_, i) => texts[i]!.includes(applied))?.querySelector("input")?.focus();
      }
    };

    form.hooks.push(() => {
      const sought = form.draft.state == "open" ? searchable(field.value.trim()) : "";
      if (sought == applied && !group.querySelector(".af-option[hidden] :checked")) return;
      applied = sought;
      options.forEach(
        (option, i) => (option.hidden = !texts[i]!.includes(sought) && !option.querySelector(":checked")),
      );
      const shown = options.filter((option) => !option.hidden);
      // Checkboxes have one stop for Tab, which may just have been hidden.
      if (shown[0] && sought) one("input", shown[0]).tabIndex = 0;
      one("small", box).textContent =
        sought &&
        box.getAttribute("data-af-filter")!.replace("{shown}", `${shown.length}`).replace("{n}", `${options.length}`);
    });
  }
}
