// Comments that suggest a replacement, and those on a whole file.

import { setText } from "../form/dom";
import type { Comment } from "../form/draft";
import type { Box } from "../form/review/comments";
import type { Span } from "../form/review/lines";
import type { Say } from "../words";
import { unhide } from "./gaps";
import { button, icon, linesOf, make, named } from "./parts";
import { fileOf } from "./place";
import type { Reading } from "./types";

/** As Words of a Comment in package session. */
export function wordsOf({ text, suggestion }: Pick<Comment, "text" | "suggestion">, say: Say): string {
  if (suggestion == undefined) return text;
  const suggested = suggestion ? `${say("review.suggests")}\n${suggestion}` : say("review.suggests.removal");
  return text.trim() ? `${text}\n${suggested}` : suggested;
}

/** The text that a suggestion on a span replaces, if there is any. In a diff, it is that of the new file. */
function replacedText(reading: Reading, span: Span): string | undefined {
  const { lines, source } = reading;
  const parts = lines.parts.slice(span[0], span[1] + 1);
  const code = parts.filter((part) => part.matches(".af-lines>*"));
  const drawn = new Map(code.map((part) => [+part.dataset.afLine!, part]));
  const textAt = (line: number): string => (source[line] ?? drawn.get(line)?.textContent ?? "").replace(/\r$/, "");
  if (fileOf(reading, parts[0]!)) {
    const staying = [...drawn].filter(([, part]) => !part.matches(".af-removed,.af-aside"));
    const numbers = staying.map(([, part]) => Number(part.dataset.afLineNumber));
    // It would also replace the lines between two hunks, which nobody has seen.
    const spansHunks = numbers.at(-1)! - numbers[0]! >= numbers.length;
    return staying[0] && !spansHunks ? staying.map(([line]) => textAt(line).slice(1)).join("\n") : undefined;
  }
  const { line, end_line } = lines.linesOf(span);
  if (parts.some((part) => part.querySelector("img"))) return undefined;
  return Array.from({ length: end_line - line + 1 }, (_, i) => textAt(line + i)).join("\n");
}

/** Returns a function to call when the box has been put on other lines. */
function addEditor(reading: Reading, box: Box): () => void {
  const { say } = reading;
  const field = Object.assign(make("textarea", "af-field"), { spellcheck: false, dir: "auto" });
  const editor = make("label", "af-suggestion", make("small", "", say("review.suggests")), field);
  let original: string | undefined;

  const show = (shown: boolean): void => {
    editor.hidden = !shown;
    setText(toggle, shown ? say("reading.suggest.drop") : say("reading.suggest"));
    // Until it differs from the lines, it suggests nothing.
    box.rest.suggestion = shown && field.value != original ? field.value : undefined;
    box.element.classList.toggle("af-fixed", box.rest.suggestion != undefined);
  };
  // What was typed stays in the field, for when it is opened again.
  const toggle = button(() => {
    show(!!editor.hidden);
    (editor.hidden ? box.field : field).focus();
    reading.form.refresh();
  });
  toggle.className = "af-editing";
  field.placeholder = say("review.suggests.removal");
  field.oninput = () => {
    show(true);
  };
  box.field.parentElement!.after(editor);
  editor.nextElementSibling!.append(toggle);
  editor.hidden = box.rest.suggestion == undefined;

  return () => {
    const isEdited = original != undefined && field.value != original;
    original = replacedText(reading, box.span);
    if (!isEdited) field.value = box.rest.suggestion ?? original ?? "";
    toggle.hidden = original == undefined && box.rest.suggestion == undefined;
    show(!editor.hidden && !toggle.hidden);
  };
}

function putOnFile(reading: Reading, box: Box): void {
  const file = fileOf(reading, box.element);
  const place = file ? file.name.firstElementChild!.textContent : reading.say("review.everything");
  setText(box.element.querySelector("small")!, reading.say("reading.comment_on", { place }));
  box.element.classList.add("af-fixed");
  if (file) box.element.parentElement!.prepend(box.element);
}

export function addSuggesting(reading: Reading): void {
  const { comments, lines, files, form, say } = reading;
  const updates = new WeakMap<Box, () => void>();
  comments.wordsOf = (box) => wordsOf({ ...box.rest, text: box.field.value }, say);
  comments.onPlace = (box) => {
    unhide(lines.parts[box.span[1]]!);
    if (box.rest.whole_file) {
      putOnFile(reading, box);
      return;
    }
    if (!updates.has(box)) updates.set(box, addEditor(reading, box));
    updates.get(box)!();
  };

  const buttons = files.map((file) => {
    const begin = (): void => {
      const place = lines.placeOf(linesOf(file.listing).find((line) => line.dataset.afLine)!);
      file.listing.open = true;
      comments.begin([place, place], true);
    };
    const name = say("reading.comment_on", { place: file.name.firstElementChild!.textContent });
    const control = named(button(begin, icon("comment")), name);
    file.frame.lastElementChild!.prepend(control);
    return control;
  });
  // A folded file still shows that it has comments.
  let counted = "";
  form.hooks.push(() => {
    const places = comments.written().map(({ span }) => span[0]);
    if (counted == places.join()) return;
    counted = places.join();
    const commented = places.map((place) => fileOf(reading, lines.parts[place]!));
    files.forEach((file, i) => {
      const n = commented.filter((other) => other == file).length;
      if (n) buttons[i]!.dataset.afCount = `${n}`;
      else delete buttons[i]!.dataset.afCount;
    });
  });
}
