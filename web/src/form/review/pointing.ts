// Choosing what to comment on, by mouse, touch or keyboard.

import { setText } from "../dom";
import type { Field, Form } from "../types";
import type { Comments } from "./comments";
import type { Lines, Span } from "./lines";

/** Returns a function that moves the focus to a part. toVerdict leaves the document. */
export function addPointing(
  form: Form,
  review: HTMLElement,
  lines: Lines,
  comments: Comments,
  toVerdict: () => void,
): (place: number) => void {
  const { parts, placeOf, reach } = lines;
  const page = form.one(".af-lead", review);
  const begin = form.one(".af-begin", review);
  const paint = lines.painter("data-af-chosen");
  /** Where the choice began and where it has got to, or -1. */
  let [anchor, head] = [-1, -1];
  let pressed = -1;

  const span = (): Span => [Math.min(anchor, head), Math.max(anchor, head)];
  const isOpen = (): boolean => form.draft.state == "open";
  const showChoice = (shown: boolean): void => {
    paint(shown ? [span()] : []);
    begin.hidden = !shown || anchor == head;
    if (shown) setText(begin, lines.titleOf(span()));
  };
  const goTo = (place: number, extending?: boolean): void => {
    if (!parts[place]) return;
    if (!extending) anchor = place;
    head = reach(anchor, place);
    const part = parts[head]!;
    part.tabIndex = -1;
    part.focus({ preventScroll: true });
    part.scrollIntoView({ block: "nearest" });
    showChoice(true);
  };
  const comment = (): Field => {
    showChoice(false);
    return comments.begin(span());
  };
  begin.onclick = comment;
  const { openBox } = form;
  form.openBox = (target) => (target == parts[head] ? comment() : openBox?.(target));

  /** Passes over the lines of a folded file, and others that do not show. */
  const skip = (place: number, by: number): number => {
    let next = place + by;
    while (parts[next]?.closest("details:not([open]),[hidden]")) next += by;
    return next;
  };

  form.card.addEventListener(
    "keydown",
    (event) => {
      const target = event.target as HTMLElement;
      if (!page.contains(target) || target.closest(".af-comment") || !isOpen()) return;
      const here = placeOf(target);
      const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (by && !event.altKey && !event.ctrlKey && !event.metaKey) {
        event.preventDefault();
        // From no part, the first that is in view.
        const isAhead = (part: Element): unknown =>
          target.compareDocumentPosition(part) & Node.DOCUMENT_POSITION_FOLLOWING &&
          part.closest(".af-lead>*")!.getBoundingClientRect().bottom > 0 && // Or every file would be laid out.
          part.getBoundingClientRect().top >= 0;
        goTo(here < 0 ? skip(parts.findIndex(isAhead) - 1, 1) : skip(here, by), here >= 0 && event.shiftKey);
      } else if (event.key == "Escape") {
        event.preventDefault(); // The page around the form may have a use for it too.
        showChoice(false);
        toVerdict();
      } else if (target == parts[head] && event.key == "Enter" && !event.altKey) {
        event.preventDefault();
        comment();
      }
    },
    true,
  );

  page.onmousedown = (event) => {
    pressed = placeOf(event.target);
    if (event.shiftKey && pressed >= 0) event.preventDefault(); // Or the text between would be selected.
  };
  // A drag ends in no click on a part. It chooses lines and opens nothing, so that text can be copied.
  page.onmouseup = (event) => {
    const released = placeOf(event.target);
    if (!isOpen() || pressed < 0 || released < 0 || pressed == released) return;
    anchor = pressed;
    goTo(released, true);
  };
  page.onclick = (event) => {
    const place = placeOf(event.target);
    const withinChoice = !begin.hidden && span()[0] <= place && place <= span()[1];
    if (!isOpen() || place < 0 || (event.target as Element).closest("a")) return;
    const written = comments.current();
    if (event.shiftKey && (anchor >= 0 || written)) {
      // The comment that is being written may have been reached, or widened, since the last click on a line.
      if (written && written.join() != span().join()) anchor = written[place < written[0] ? 1 : 0];
      head = reach(anchor, place);
      if (comments.move(span())) return;
    } else if (!withinChoice) {
      [anchor, head] = [place, place];
      if (getSelection()?.toString() && pressed == place) {
        goTo(place);
        return;
      }
    }
    comment();
  };
  return goTo;
}
