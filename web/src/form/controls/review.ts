import { dataOf, setText } from "../dom";
import type { Comment } from "../draft";
import { commentsIn } from "../review/comments";
import { fill, linesIn } from "../review/lines";
import { addPointing } from "../review/pointing";
import { judgeReview, type ReviewRules } from "../rules/review";
import type { Field, Form } from "../types";
import { togglesIn } from "./toggles";

export default function review(form: Form): void {
  const { one, all } = form;
  form.useControl("[data-af-review]", (element, rules: ReviewRules) => {
    const verdict = one(".af-verdict", element);
    const toggles = togglesIn(form, verdict);
    const [approve, requestChanges] = all<Field>("input", verdict) as [Field, Field];
    const toVerdict = (): void => {
      (approve.checked ? approve : requestChanges).focus(); // Never where one Enter too many would approve.
      verdict.scrollIntoView({ block: "center" });
    };
    const lines = linesIn(form, element);
    const comments = commentsIn(form, element, lines, (place) => {
      goTo(place);
    });
    const goTo = addPointing(form, element, lines, comments, toVerdict);
    const read = (): Comment[] => comments.written().map((box) => ({ ...box.lines, text: box.field.value }));
    for (const skip of all(".af-skip", element)) skip.onclick = toVerdict;
    // Words that are on no line belong in the note.
    requestChanges.onchange = () => {
      if (!read()[0]) (form.note.parentElement as HTMLDetailsElement).open = true;
    };

    // As in Declining of package session: comments are no answer, so they move into the note.
    const moveComments = (): void => {
      const moved = comments.written().map(({ span, field }) => `${lines.titleOf(span)}: ${field.value}`);
      if (!moved[0] || element.hidden) return;
      if (form.questions[1]) moved.unshift(one(".af-prompt", element).textContent);
      form.note.value = `${form.note.value}\n\n${moved.join("\n")}`.trim();
      comments.write([]);
      form.refresh();
    };
    one(".af-decline").addEventListener("click", moveComments, { capture: true }); // Before it sends.

    // The record has the comments alone, each with the start of what it is on.
    const [tally, list, unfold] = [one(".af-tools small", element), one(".af-comments", element), one(".af-unfold", element)];
    const part = (tag: string, text: string): HTMLElement => Object.assign(document.createElement(tag), { textContent: text });
    unfold.onclick = () => (unfold.ariaExpanded = `${unfold.ariaExpanded != "true"}`);
    form.hooks.push(() => {
      const written = comments.written();
      setText(tally, written[0] ? fill(lines.tally, { n: written.length }) : "");
      if (form.draft.state == "open") return;
      const notSent = dataOf<string[]>(one("[data-af-status]"), "data-af-status")[4]!;
      const mark = form.draft.state == "answered" ? "" : ` · ${notSent}`;
      list.replaceChildren();
      for (const { span, field } of written) {
        const first = lines.parts[span[0]]!;
        const quoted = first.matches("tr") ? all("td,th", first).map((cell) => cell.textContent).join(" | ") : first.textContent;
        list.appendChild(part("li", "")).append(part("small", lines.titleOf(span) + mark), part("blockquote", quoted), part("p", field.value));
      }
    });

    return {
      read: () => ({ ...toggles.read(), comments: read() }),
      write(entry) {
        toggles.write(entry);
        if (JSON.stringify(entry.comments) != JSON.stringify(read())) comments.write(entry.comments!);
      },
      judge: (entry) => judgeReview(entry, rules, form.note.value),
    };
  });
}
