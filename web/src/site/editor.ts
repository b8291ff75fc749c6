// The gestures of the editor, which is a plain textarea over a marked copy of its text.

import { part } from "./page";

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
    const { start, end, line } = (target as Element).closest<HTMLElement>("#problems button")?.dataset ?? {};
    if (!line) return;
    editor.setSelectionRange(Number(start), Number(end));
    editor.focus();
    part("marks").children[Number(line) - 1]?.scrollIntoView({ block: "nearest" });
  });
}
