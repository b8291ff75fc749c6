import { dataOf, setText } from "../dom";
import type { Comment } from "../draft";
import { commentsIn, type Box, type Comments } from "../review/comments";
import { fill, linesIn, type Lines } from "../review/lines";
import { addPointing } from "../review/pointing";
import { judgeReview, type ReviewRules } from "../rules/review";
import type { Control, Field, Form } from "../types";
import { togglesIn } from "./toggles";

/** What a review's control offers to the reading aids, which only the element has. */
export interface Review {
  lines: Lines;
  comments: Comments;
  /** Moves the focus to a part. */
  goTo: (place: number) => void;
  toVerdict: () => void;
}

export const titleOf = (box: Box): string => box.element.querySelector("small")!.textContent;

export default function review(form: Form): void {
  const { one, all } = form;
  form.useControl("[data-af-review]", (element, rules: ReviewRules): Control & { review: Review } => {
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
    const read = (): Comment[] => comments.written().map((box) => ({ ...box.rest, text: box.field.value }));
    for (const skip of all(".af-skip", element)) skip.onclick = toVerdict;
    // Words that are on no line belong in the note.
    requestChanges.onchange = () => {
      if (!read()[0]) (form.note.parentElement as HTMLDetailsElement).open = true;
    };

    // As in Declining of package session: comments are no answer, so they move into the note.
    const moveComments = (): void => {
      const moved = comments.written().map((box) => `${titleOf(box)}: ${comments.wordsOf(box)}`);
      if (!moved[0] || element.hidden) return;
      if (form.questions[1]) moved.unshift(one(".af-prompt", element).textContent);
      form.note.value = `${form.note.value}\n\n${moved.join("\n")}`.trim();
      comments.write([]);
      form.refresh();
    };
    one(".af-decline").addEventListener("click", moveComments, { capture: true }); // Before it sends.

    // The record has the comments alone, each with the start of what it is on.
    const tally = one(".af-tools small", element);
    const [list, unfold] = [one(".af-comments", element), one(".af-unfold", element)];
    const part = (tag: string, text: string): HTMLElement =>
      Object.assign(document.createElement(tag), { textContent: text });
    unfold.onclick = () => (unfold.ariaExpanded = `${unfold.ariaExpanded != "true"}`);
    form.hooks.push(() => {
      const written = comments.written();
      setText(tally, written[0] ? fill(lines.tally, { n: written.length }) : "");
      if (form.draft.state == "open") return;
      const notSent = dataOf<string[]>(one("[data-af-status]"), "data-af-status")[4]!;
      const mark = form.draft.state == "answered" ? "" : ` · ${notSent}`;
      list.replaceChildren();
      for (const box of written) {
        const first = lines.parts[box.span[0]]!;
        const quoted = (first.matches("tr") ? all("td,th", first) : [first]).map((each) => each.textContent);
        list.appendChild(part("li", "")).append(
          part("small", titleOf(box) + mark),
          part("blockquote", box.rest.whole_file ? "" : quoted.join(" | ")),
          part("p", comments.wordsOf(box)),
        );
      }
    });

    return {
      review: { lines, comments, goTo, toVerdict },
      read: () => ({ ...toggles.read(), comments: read() }),
      write(entry) {
        toggles.write(entry);
        if (JSON.stringify(entry.comments) != JSON.stringify(read())) comments.write(entry.comments!);
      },
      judge: (entry) => judgeReview(entry, rules, form.note.value),
    };
  });
}
