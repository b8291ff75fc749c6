// The script of one form. It knows no kind of question and no English: what it
// needs is in the markup that package widget draws.

import { createForm } from "./form";
import { addKeys } from "./keys";
import { guardPointer } from "./pointer";
import { addRecord } from "./record";
import { addSending } from "./sending";
import { keepDraft } from "./storage";
import type { Form, Piece, Place } from "./types";

export function mount(place: Place, pieces: Piece[]): Form {
  const form = createForm(place);
  // Pieces wrap the sending, get each key first, and have had their say before the record is drawn and saved.
  for (const add of [addSending, guardPointer, ...pieces, addKeys, addRecord, keepDraft]) add(form);
  form.card.oninput = form.refresh;
  form.catchUp();
  return form;
}
