import type { Field, Form, Question } from "./types";

/** Moves to what is there to read. Left to itself, a browser would scroll past the title above a long text. */
export function focusLead(lead: HTMLElement): void {
  lead.focus({ preventScroll: true });
  lead.closest("[data-af-question],.af-card")!.firstElementChild!.scrollIntoView({ block: "nearest" });
}

/** Moves to what a question gives to read first, or else to its control, or to the question if it asks for that. */
export function focusQuestion({ all }: Form, { element }: Question): void {
  const lead = all(".af-lead", element)[0];
  if (lead) {
    focusLead(lead);
    return;
  }
  const shown = all<Field>("input,textarea", element).filter((field) => field.offsetParent);
  const field = shown.find((field) => field.type == "radio" && field.checked) ?? shown[0];
  (element.hasAttribute("tabindex") ? element : (field ?? element)).focus();
}
