/*! piece af-steps */

// One question at a time. Submit reads Next until the last step. The current
// step lives in a hidden control, so that it is saved with the draft.

import { card } from "../context";
import { all, one } from "../dom";
import { focusQuestion } from "../focus";
import { check, hooks, questions, refresh, state } from "../form";
import { submit } from "../send";
import type { Control } from "../types";

for (const counter of all(".af-steps")) {
  const saved = one<Control>(".af-step");
  const back = one(".af-back");
  const send = submit.onclick!.bind(submit);
  const steps = (): HTMLElement[] => questions.filter((question) => !question.hidden);
  const place = (): number => Math.max(0, steps().indexOf(questions[+saved.value]!));
  let justMoved = false;

  const goTo = (question: HTMLElement): void => {
    saved.value = `${questions.indexOf(question)}`;
    justMoved = true;
    refresh();
    focusQuestion(question);
  };

  back.onclick = () => {
    goTo(steps()[place() - 1]!);
  };
  submit.onclick = (event) => {
    if (check([steps()[place()]!])) return;
    const next = steps()[place() + 1] ?? check(questions);
    if (next) goTo(next);
    else send(event);
  };

  // The second half of a double click lands on a step that nobody has read.
  card.addEventListener(
    "click",
    (event) => {
      if (justMoved && event.detail > 1) {
        event.preventDefault();
        event.stopPropagation();
      } else {
        justMoved = false;
      }
    },
    true,
  );

  hooks.push(() => {
    const shown = steps();
    const at = place();
    const position = `Question ${at + 1} of ${shown.length}`;
    for (const question of questions) question.toggleAttribute("data-af-away", state == "open" && question != shown[at]);
    if (counter.textContent != position) counter.textContent = position; // Else it is read out again.
    back.hidden = !at;
    submit.textContent = shown[at + 1] ? "Next" : "Submit";
  });
}
