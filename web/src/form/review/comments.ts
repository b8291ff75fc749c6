// A review's comments, each in a box below what it is on.

import { setText } from "../dom";
import type { Comment } from "../draft";
import type { Field, Form } from "../types";
import type { Lines, Span } from "./lines";

export interface Box {
  element: HTMLElement;
  field: Field;
  span: Span;
  /** All of its comment but the text. */
  rest: Omit<Comment, "text">;
  /** It stays on the page, so that this can be undone. */
  removed?: boolean;
}

export interface Comments {
  /** Those that hold something, in the document's order. */
  written: () => Box[];
  write: (comments: Comment[]) => void;
  add: (comment: Comment) => Box;
  /** Moves to the comment on a span, or on all of its file, which is made if there is none. Gives its field. */
  begin: (span: Span, onFile?: true) => Field;
  /** The span of the comment that is being written, if it may be moved. */
  current: () => Span | undefined;
  /** Puts the comment that is being written on another span. Returns whether there is one. */
  move: (span: Span) => boolean;
  /** What a comment says, as plain text. */
  wordsOf: (box: Box) => string;
  /** Called whenever a box has been put on its lines. */
  onPlace?: (box: Box) => void;
}

/** Puts something below a part and its comments. Below a table's row, it gets a row of its own. */
export function putBelow(part: HTMLElement, element: HTMLElement): void {
  const { cells } = part as Partial<HTMLTableRowElement>;
  let [above, below] = [part as Element, element];
  if (cells) {
    const row = (below = document.createElement("tr"));
    Object.assign(row.insertCell(), { colSpan: cells.length }).append(element);
  }
  while (above.nextElementSibling?.matches(".af-comment,tr:not([data-af-line])")) above = above.nextElementSibling;
  above.after(below);
}

const takeOut = ({ element }: Box): void => {
  (element.closest("tr") ?? element).remove();
};

const holdsSomething = ({ field, rest }: Box): boolean => !!field.value || rest.suggestion != undefined;

/** leave is called with a part's place when the person has finished with a comment on it. */
export function commentsIn(form: Form, review: HTMLElement, lines: Lines, leave: (place: number) => void): Comments {
  const pattern = form.one(".af-comment", review);
  const paint = lines.painter("data-af-commented");
  let boxes: Box[] = [];
  let current: Box | undefined;
  pattern.remove();
  pattern.hidden = false;

  const repaint = (): void => {
    paint(boxes.filter((box) => !box.removed && !box.rest.whole_file).map((box) => box.span));
  };

  /** An empty box goes only here, and not when it loses the focus, which would move the page in mid-click. */
  const turnTo = (next?: Box): void => {
    if (current == next) return;
    current?.element.removeAttribute("data-af-current");
    if (current && !holdsSomething(current)) {
      takeOut(current);
      boxes = boxes.filter((box) => box != current);
    }
    (current = next)?.element.setAttribute("data-af-current", "");
    repaint();
  };

  const place = (box: Box, span: Span): void => {
    if (!box.element.parentNode || box.span[1] != span[1]) {
      takeOut(box);
      putBelow(lines.parts[span[1]]!, box.element);
    }
    box.span = span;
    Object.assign(box.rest, lines.linesOf(span));
    setText(form.one("small", box.element), lines.titleOf(span));
    form.all(".af-repeats", box.element)[2]!.ariaDisabled = `${span[0] == span[1]}`;
    comments.onPlace?.(box);
    repaint();
  };

  const add = (span: Span, rest: Partial<Comment>): Box => {
    const element = pattern.cloneNode(true) as HTMLElement;
    const box = { element, field: form.one<Field>("textarea", element), rest } as Box;
    const [writing, notice] = element.children as unknown as [HTMLElement, HTMLElement];
    const [done, remove, up, down, fewer, undo] = form.all("button", element);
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
      if (next[0] > next[1] || lines.reach(box.span[which]!, next[which]!) != next[which]) return;
      place(box, next);
      button.focus();
      form.refresh();
    };

    done!.onclick = finish;
    remove!.onclick = () => {
      if (holdsSomething(box)) setRemoved(true);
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
    writing.addEventListener("focusin", ({ target }) => {
      if ((target as Element).matches("textarea")) turnTo(box);
    });
    element.onkeydown = (event) => {
      const finishes = event.key == "Escape" || (event.key == "Enter" && (event.ctrlKey || event.metaKey));
      if (event.isComposing || !finishes) return;
      event.preventDefault(); // The page around the form may have a use for it too.
      finish();
    };
    boxes.push(box);
    place(box, span);
    return box;
  };

  const comments: Comments = {
    written: () => boxes.filter((box) => holdsSomething(box) && !box.removed).sort((a, b) => a.span[0] - b.span[0]),
    write(all) {
      turnTo();
      boxes.splice(0).forEach(takeOut);
      all.forEach(comments.add);
      repaint();
    },
    add({ text, ...rest }) {
      const box = add(lines.spanOf(rest), { ...rest });
      [box.field.value, box.rest] = [text, rest];
      return box;
    },
    begin(span, onFile) {
      const isSame = (box: Box): boolean =>
        !box.removed && !box.rest.whole_file == !onFile && box.span.join() == span.join();
      const { field, element } = boxes.find(isSame) ?? add(span, { whole_file: onFile });
      field.focus({ preventScroll: true });
      field.selectionStart = field.value.length;
      element.scrollIntoView({ block: "nearest" });
      return field;
    },
    // A suggestion would replace lines that it was not written for.
    current: () =>
      current?.removed || current?.rest.whole_file || current?.rest.suggestion != undefined ? undefined : current?.span,
    move(span) {
      if (!comments.current()) return false;
      place(current!, span);
      current!.field.focus();
      form.refresh();
      return true;
    },
    wordsOf: (box) => box.field.value,
  };
  return comments;
}
