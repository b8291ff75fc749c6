// The gestures of the editor, which is a plain textarea over a marked copy of its text.

import { part } from "./page";

/** Puts in another document's text. The same text again keeps its caret, and what can be undone. */
export function setText(editor: HTMLTextAreaElement, text: string): void {
  if (editor.value == text) return;
  // Moving it empties the undo history, which would put the old text into the new.
  editor.parentElement!.append(editor);
  editor.value = text;
}

export function addGestures(editor: HTMLTextAreaElement): void {
  editor.addEventListener("keydown", (event) => {
    if (event.key != "Enter" || event.isComposing) return;
    const line = editor.value.slice(0, editor.selectionStart).split("\n").at(-1)!;
    const indent = /^[ \t]*/.exec(line)![0] + (/[{[]\s*$/.test(line) ? "  " : "");
    // Nothing else inserts text that can be undone.
    // eslint-disable-next-line @typescript-eslint/no-deprecated
    if (document.execCommand("insertText", false, `\n${indent}`)) event.preventDefault();
  });

  document.addEventListener("click", ({ target }) => {
    const { start, end } = (target as Element).closest<HTMLElement>("#problems button")?.dataset ?? {};
    if (!start) return;
    editor.setSelectionRange(Number(start), Number(end));
    editor.focus();
    part("marks").querySelector(`[data-start="${start}"]`)?.scrollIntoView({ block: "nearest" });
  });
}
