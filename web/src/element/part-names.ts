// The names by which a page styles a form, with ::part(). They are public, so none is ever
// removed. The script adds them, because in the markup an inline fragment would carry them too.

import type { Form } from "../form/types";

const selectors = {
  title: ".af-card>.af-row>h2",
  status: "[data-af-status]",
  question: "[data-af-question]",
  prompt: ".af-prompt",
  option: ".af-option",
  field: ".af-field",
  hint: ".af-slot",
  button: ".af-card>.af-row>button",
  submit: ".af-submit",
  decline: ".af-decline",
};

export function nameParts(form: Form): void {
  form.card.part.add("card");
  for (const [name, selector] of Object.entries(selectors)) {
    for (const element of form.all(selector)) element.part.add(name);
  }
  // A review adds a field for each comment.
  const reviews = form.all("[data-af-review]");
  const options = form.all(selectors.option).map((option) => [option, option.querySelector("input")] as const);
  form.hooks.push(() => {
    for (const field of reviews.flatMap((review) => form.all(".af-field:not([part])", review))) field.part.add("field");
    for (const [option, toggle] of options) option.part.toggle("picked", !!toggle?.checked);
  });
}
