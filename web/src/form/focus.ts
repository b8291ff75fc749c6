/*! piece af-steps */

import { controlsIn } from "./dom";

/** Moves to a question's control, or to the question itself if it asks for that. */
export const focusQuestion = (question: HTMLElement): void => {
  const shown = controlsIn(question).filter((control) => control.offsetParent);
  const control = shown.find((control) => control.type == "radio" && control.checked) ?? shown[0];
  (question.hasAttribute("tabindex") ? question : (control ?? question)).focus();
};
