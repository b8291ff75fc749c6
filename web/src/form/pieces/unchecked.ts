// An answer that the rules could not judge is sent, but its record says so, and reopens.

import { focusQuestion } from "../focus";
import type { Form } from "../types";

export default function unchecked(form: Form): void {
  const notice = form.all(".af-unchecked")[0];
  if (!notice) return;
  const { close } = form;
  const doubtful = (): number => form.verdict.standings.findIndex((standing) => standing.unchecked);

  form.close = (state) => {
    form.draft.unchecked = state == "answered" && doubtful() >= 0;
    close(state);
  };
  form.one("button", notice).onclick = () => {
    const question = form.questions[Math.max(0, doubtful())]!;
    form.draft.reply = form.draft.receipt = undefined;
    form.close("open");
    form.reveal?.(question);
    focusQuestion(form, question);
  };
  form.hooks.push(() => (notice.hidden = !form.draft.unchecked));
}
