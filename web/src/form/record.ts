// What a closed form shows, and the text that copying a form gives.

import { dataOf, isToggle, setText } from "./dom";
import type { Field, Form } from "./types";

export function addRecord(form: Form): void {
  const { card, all, note } = form;
  const status = form.one("[data-af-status]");
  const [answered, declined, cancelled, noAnswer, notSent] = dataOf<[string, string, string, string, string]>(
    status,
    "data-af-status",
  );
  const fields = all<Field>("[name],textarea:not([readonly])");
  /** Each field's state as text: a marker for a toggle, or what is typed. */
  const echoes = fields.map((field) => field.insertAdjacentElement("afterend", document.createElement("bdi"))!);
  const markerOf = ({ type, checked }: Field): string | undefined =>
    ({ radio: checked ? "(*) " : "( ) ", checkbox: checked ? "[x] " : "[ ] " })[type];

  form.hooks.push(() => {
    const { state } = form.draft;
    const closed = state != "open";
    const unsent = closed && state != "answered";
    if (card.parentNode) form.host.dataset.state = state; // A listener may have put another card in its place.
    card.toggleAttribute("data-af-closed", closed);
    card.toggleAttribute("data-af-unsent", unsent);
    setText(status, { open: "", answered, declined, cancelled }[state]);
    if (note.value) (note.parentElement as HTMLDetailsElement).open = true;

    fields.forEach((field, i) => {
      setText(echoes[i]!, markerOf(field) ?? field.value);
      echoes[i]!.ariaHidden = `${isToggle(field)}`;
      field.disabled = closed;
    });
    if (!closed) return;
    // Own words that were not picked are no answer, but stay in sight if nothing was sent.
    const holds = (field: Field): unknown =>
      isToggle(field) ? field.checked : (field.name || unsent) && field.value.trim();
    for (const slot of all(".af-slot")) {
      setText(
        slot,
        slot.closest("[data-af-holds]") || all<Field>("input[name],textarea", slot.parentElement!).some(holds)
          ? unsent
            ? notSent
            : ""
          : noAnswer,
      );
    }
  });
}
