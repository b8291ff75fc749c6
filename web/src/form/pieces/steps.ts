// One question at a time. Submit reads Next until the last step, and Back is always
// there, so that no button takes another's place.

import { dataOf, setText } from "../dom";
import { focusQuestion } from "../focus";
import type { Form, Question } from "../types";

/** Two clicks closer than this are one double click. */
const doubleClickMs = 150;

export default function steps(form: Form): void {
  const { questions, one, card } = form;
  const counter = form.all("[data-af-steps]")[0];
  if (!counter) return;
  const [position, next] = dataOf<[string, string]>(counter, "data-af-steps");
  const back = one<HTMLButtonElement>(".af-back");
  const onward = one(".af-submit");
  const submit = onward.textContent;
  let shown: Question[];
  let at: number;

  const goTo = (question: Question): void => {
    form.draft.step = question.id;
    form.refresh();
    focusQuestion(form, question);
    one(".af-prompt", question.element).scrollIntoView({ block: "nearest" }); // A tall step opens at its question.
  };
  form.reveal = (question) => {
    if (question != shown[at]) goTo(question);
  };
  back.onclick = () => {
    goTo(shown[at - 1]!);
  };
  form.submit = () => {
    if (!form.passes([shown[at]!])) return;
    if (shown[at + 1]) goTo(shown[at + 1]!);
    else form.accept();
  };

  // Quick clicks on one button each take a step, but none of them sends.
  let lastTarget: EventTarget | null;
  let lastAt = 0;
  const onClick = (event: MouseEvent): void => {
    const { target, timeStamp } = event;
    const counts = target == lastTarget && timeStamp - lastAt > doubleClickMs && (target == back || shown[at + 1]);
    if (event.detail > 1 && !counts) event.stopPropagation();
    else [lastTarget, lastAt] = [target, timeStamp];
  };
  card.addEventListener("click", onClick, true);

  form.hooks.push(() => {
    shown = questions.filter(({ element }) => !element.hidden);
    at = Math.max(0, shown.findIndex(({ id }) => id == form.draft.step));
    for (const question of questions)
      question.element.toggleAttribute("data-af-away", form.draft.state == "open" && question != shown[at]);
    setText(counter, position.replace("{place}", `${at + 1}`).replace("{n}", `${shown.length}`));
    back.disabled = !at;
    setText(onward, shown[at + 1] ? next : submit);
  });
}
