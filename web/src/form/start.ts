/*! piece af-card */

import { card, host, link } from "./context";
import { onClick } from "./dom";
import { focusQuestion } from "./focus";
import { questions, refresh, restore } from "./form";

card.oninput = refresh;
onClick(card);
restore();
refresh();

if (INLINE) {
  host.dataset.engine = "none";
} else {
  link().refresh = refresh;
  link().focus = () => {
    const first = questions.find((question) => question.offsetParent);
    if (first) focusQuestion(first);
  };
}
