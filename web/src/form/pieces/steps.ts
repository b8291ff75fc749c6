/*! piece af-steps */

// One question at a time. Submit reads Next until the last step. The current
// step lives in a hidden control, so that it is saved with the draft.

import { all, onClick, one, setText } from "../dom";
import { focusQuestion } from "../focus";
import { check, hooks, questions, refresh, state } from "../form";
import { accept, submit } from "../send";
import type { Control } from "../types";

for (const counter of all(".af-steps")) {
  const saved = one<Control>(".af-step");
  const back = one(".af-back");
  const steps = (): HTMLElement[] => questions.filter((question) => !question.hidden);
  const place = (): number => Math.max(0, steps().indexOf(questions[+saved.value]!));

  const goTo = (question: HTMLElement): void => {
    saved.value = `${questions.indexOf(question)}`;
    refresh();
    focusQuestion(question);
  };

  if (!INLINE) {
    for (const question of questions) question.addEventListener("af-show", goTo.bind(null, question));
  }
  onClick(back, () => {
    goTo(steps()[place() - 1]!);
  });
  onClick(submit, () => {
    if (check([steps()[place()]!])) return;
    const next = steps()[place() + 1] ?? check(questions);
    if (next) goTo(next);
    else accept();
  });

  hooks.push(() => {
    const shown = steps();
    const at = place();
    for (const question of questions) question.toggleAttribute("data-af-away", state == "open" && question != shown[at]);
    setText(counter, `Question ${at + 1} of ${shown.length}`);
    back.hidden = !at;
    setText(submit, shown[at + 1] ? "Next" : "Submit");
  });
}
