/*! piece af-card */

import { card, link } from "./context";
import { onClick } from "./dom";
import { focusQuestion } from "./focus";
import { questions, refresh } from "./form";

card.oninput = refresh;
onClick(card);
refresh();

if (!INLINE) {
  link().refresh = refresh;
  link().focus = () => {
    const first = questions.find((question) => question.offsetParent);
    if (first) focusQuestion(first);
  };
}
