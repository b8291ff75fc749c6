// The form's state, and the one pass that brings its view up to date.

import { attempt, dataOf, setText } from "./dom";
import { judgeDraft } from "./rules/judge";
import type { Field, Form, Place } from "./types";

/** The rest of a Form comes from addSending and keepDraft. */
export function createForm(place: Place): Form {
  const all: Form["all"] = <T extends HTMLElement>(selector: string, within: Element = place.card) => [
    ...within.querySelectorAll<T>(selector),
  ];
  const one: Form["one"] = <T extends HTMLElement>(selector: string, within?: Element) => all<T>(selector, within)[0]!;
  const note = one<Field>(".af-note textarea");
  const questions: Form["questions"] = all("[data-af-question]").map((element) => {
    const [id, rules] = dataOf<[string, never]>(element, "data-af-question");
    return { element, id, rules };
  });

  const form = {
    ...place,
    all,
    one,
    note,
    questions,
    draft: { state: "open", savedAt: 0 },
    hooks: [] as Form["hooks"],

    useControl(selector, make) {
      for (const question of questions) {
        if (question.element.matches(selector)) Object.assign(question, make(question.element, question.rules));
      }
    },

    eachStore(action) {
      for (const open of place.stores) {
        attempt(() => {
          action(open());
        });
      }
    },

    judge: (draft) => ({ standings: judgeDraft(questions, draft.entries) }),

    refresh() {
      const { draft } = form;
      const open = draft.state == "open";
      if (open) {
        draft.entries = Object.fromEntries(questions.map((question) => [question.id, question.read?.()]));
        draft.note = note.value;
      }
      form.verdict = form.judge(draft);
      form.verdict.standings.forEach(({ hidden = false, hints = [] }, i) => {
        const { element, tried } = questions[i]!;
        element.hidden = hidden;
        all(".af-slot", element).forEach((slot, row) => {
          const hint = (open && tried && hints[row]) || "";
          slot.role = open ? "alert" : null;
          setText(slot, hint);
          for (const field of all("[name],textarea", slot.parentElement!)) field.ariaInvalid = `${!!hint}`;
        });
      });
      for (const hook of form.hooks) hook();
    },

    show(draft) {
      for (const question of questions) question.write?.(draft.entries[question.id]!);
      note.value = draft.note;
      form.draft = draft;
      form.refresh();
    },

    passes(some) {
      for (const question of some) question.tried = true;
      form.refresh();
      return some.every((question) => {
        const slot = question.element.querySelector(".af-slot:not(:empty)");
        if (slot) {
          form.reveal?.(question);
          all("[aria-invalid=true]", question.element).find((field) => field.offsetParent)?.focus();
          question.element.focus(); // Only a question that asks for it takes focus as a whole.
          slot.scrollIntoView({ block: "nearest" });
        }
        return !slot;
      });
    },

    close(state) {
      form.draft.state = state;
      form.refresh();
    },
  } as Form;
  return form;
}
