// The comments of a review that has ended unanswered, to copy.

import { titleOf } from "../form/controls/review";
import { dataOf, setText } from "../form/dom";
import { button, make } from "./parts";
import type { Reading } from "./types";

export function offerUnsent({ form, question, comments, say }: Reading): void {
  const [, , copied, notCopied] = dataOf<string[]>(form.one("[data-af-receipt]"), "data-af-receipt");
  const remark = Object.assign(make("small"), { role: "status" });
  const box = Object.assign(make("textarea", "af-field"), { readOnly: true, hidden: true });
  box.ariaLabel = say("reading.copy");

  // Sandboxes refuse navigator.clipboard. If this fails too, the text stays selected.
  const copy = button(() => {
    const written = comments.written().map((each) => `${titleOf(each)}: ${comments.wordsOf(each)}`);
    box.value = [...written, form.note.value].join("\n\n").trim();
    box.hidden = false;
    box.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated
    box.hidden = document.execCommand("copy");
    setText(remark, box.hidden ? copied! : notCopied!);
    if (box.hidden) copy.focus();
  }, say("reading.copy"));
  const row = make("div", "af-row af-unsent-comments", copy, remark, box);

  form.hooks.push(() => {
    if (form.draft.state != "cancelled" || !comments.written()[0]) row.remove();
    else if (!row.parentNode) form.one(".af-comments", question.element).after(row);
  });
}
