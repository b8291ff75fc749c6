import type { Field, Form, Question } from "./types";

/** Moves to what a question gives to read first, or else to its control, or to the question itself if it asks for that. */
export function focusQuestion({ all }: Form, { element }: Question): void {
  const shown = all<Field>("input,textarea", element).filter((field) => field.offsetParent);
  const field = shown.find((field) => field.type == "radio" && field.checked) ?? shown[0];
  (all(".af-lead", element)[0] ?? (element.hasAttribute("tabindex") ? element : (field ?? element))).focus();
}
