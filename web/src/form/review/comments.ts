// A review's comments, each in a box below what it is on.

import { setText } from "../dom";
import type { Comment } from "../draft";
import type { Field, Form } from "../types";
import type { Lines, Span } from "./lines";

export interface Box {
  element: HTMLElement;
  field: Field;
  span: Span;
  lines: Omit<Comment, "text">;
  /** It stays on the page, so that this can be undone. */
  removed?: boolean;
}

export interface Comments {
  /** Those that hold something, in the document's order. */
  written: () => Box[];
  write: (comments: Comment[]) => void;
  /** Moves to the comment on a span, which is made if there is none, and gives its field. */
  begin: (span: Span) => Field;
  /** Puts the comment that is being written on another span. Returns whether there is one. */
  move: (span: Span) => boolean;
}

/** leave is called with a part's place when the person has finished with a comment on it. */
export function commentsIn(form: Form, review: HTMLElement, lines: Lines, leave: (place: number) => void): Comments {
  const pattern = form.one(".af-comment", review);
  const paint = lines.painter("data-af-commented");
  let boxes: Box[] = [];
  let current: Box | undefined;
  pattern.remove();
  pattern.hidden = false;

  const repaint = (): void => {
    paint(boxes.filter((box) => !box.removed).map((box) => box.span));
  };

  /** An empty box goes only here, and not when it loses the focus, which would move the page in mid-click. */
  const turnTo = (next?: Box): void => {
    if (current == next) return;
    current?.element.removeAttribute("data-af-current");
    if (current && !current.field.value) {
      current.element.remove();
      boxes = boxes.filter((box) => box != current);
    }
    (current = next)?.element.setAttribute("data-af-current", "");
    repaint();
  };

  const place = (box: Box, span: Span): void => {
    const part = lines.parts[span[1]]!;
    const above = part.closest(".af-table") ?? part;
    if (box.element.previousElementSibling != above) above.after(box.element);
    [box.span, box.lines] = [span, lines.linesOf(span)];
    setText(form.one("small", box.element), lines.titleOf(span));
    form.all("button", box.element)[4]!.ariaDisabled = `${span[0] == span[1]}`;
    repaint();
  };

  const add = (span: Span): Box => {
    const element = pattern.cloneNode(true) as HTMLElement;
    const box = { element, field: form.one<Field>("textarea", element) } as Box;
    const [writing, notice] = element.children as unknown as [HTMLElement, HTMLElement];
    const [done, remove, up, down, fewer, undo] = form.all("button", element) as [HTMLElement, HTMLElement, ...HTMLElement[]];
    /** Which end of the span was moved last. */
    let end = 1;

    const finish = (): void => {
      turnTo(box);
      turnTo();
      leave(box.span[1]);
    };
    const setRemoved = (removed: boolean): void => {
      box.removed = writing.hidden = removed;
      notice.hidden = !removed;
      (removed ? undo! : box.field).focus();
      repaint();
      form.refresh();
    };
    const resize = (button: HTMLElement, which: number, by: number): void => {
      const next = box.span.with((end = which), box.span[which]! + by) as Span;
      if (next[0] > next[1] || !lines.parts[next[which]!]) return;
      place(box, next);
      button.focus();
      form.refresh();
    };

    done.onclick = finish;
    remove.onclick = () => {
      if (box.field.value) setRemoved(true);
      else finish();
    };
    undo!.onclick = () => {
      setRemoved(false);
    };
    for (const [button, which, by] of [[up!, 0, -1], [down!, 1, 1]] as const) {
      button.onclick = () => {
        resize(button, which, by);
      };
    }
    fewer!.onclick = () => {
      resize(fewer!, end, end ? -1 : 1);
    };
    box.field.onfocus = () => {
      turnTo(box);
    };
    element.onkeydown = (event) => {
      if (!event.isComposing && (event.key == "Escape" || (event.key == "Enter" && (event.ctrlKey || event.metaKey)))) finish();
    };
    boxes.push(box);
    place(box, span);
    return box;
  };

  return {
    written: () => boxes.filter((box) => box.field.value && !box.removed).sort((a, b) => a.span[0] - b.span[0]),
    write(comments) {
      turnTo();
      for (const box of boxes.splice(0)) box.element.remove();
      for (const comment of comments) {
        const box = add(lines.spanOf(comment));
        [box.field.value, box.lines] = [comment.text, { line: comment.line, end_line: comment.end_line }];
      }
      repaint();
    },
    begin(span) {
      const { field, element } = boxes.find((box) => !box.removed && box.span.join() == span.join()) ?? add(span);
      field.focus({ preventScroll: true });
      field.selectionStart = field.value.length;
      element.scrollIntoView({ block: "nearest" });
      return field;
    },
    move(span) {
      if (!current || current.removed) return false;
      place(current, span);
      current.field.focus();
      form.refresh();
      return true;
    },
  };
}
