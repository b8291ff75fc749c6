// Restores a draft of format 1, which is a list: each input and textarea of each question,
// by position; then the step if the form has steps; the note, the reply and the state.
// A ranking's checkbox is followed by the starting places of its options, as "2,0,1".
//
// So a kind that format 1 knew must keep its fields in their order, or be converted here.
// A date's picker is newer, and is left out.

import { isToggle } from "../dom";
import type { State } from "../draft";
import type { Field, Form } from "../types";

export default function version1(form: Form): void {
  const { questions, all } = form;
  const stepped = !!all("[data-af-steps]")[0];
  const layout = questions.map((question) => ({
    question,
    fields: all<Field>("input:not([type=date]),textarea", question.element),
    start: question.read?.().order,
  }));
  const length = layout.reduce((sum, { fields, start }) => sum + fields.length + (start ? 1 : 0), stepped ? 4 : 3);

  form.eachStore((store) => {
    const saved = JSON.parse(store[form.key]!) as string[];
    const state = saved[length - 1] as State;
    // Of several drafts the last stands, unless one is a record.
    if (saved.length != length || !/^(open|answered|declined|cancelled)$/.test(state) || form.draft.state != "open")
      return;
    const take = (): string => saved.shift()!;
    for (const { question, fields, start } of layout) {
      for (const field of fields) {
        if (isToggle(field)) field.checked = !!take();
        else field.value = take();
      }
      const places = start && take();
      if (places) question.write!({ order: places.split(",").map((at) => start[+at]!), kept: fields[0]!.checked });
    }
    if (stepped) form.draft.step = questions[+take()]?.id;
    form.note.value = take();
    form.refresh();
    Object.assign(form.draft, { reply: take(), state, receipt: store[`${form.key}:sent`] });
  });
}
