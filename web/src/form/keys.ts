// No key that is meant as text may pick or send. Outside a field, a number or y is a
// shortcut, and any other character shows that the person is writing. Then what the
// first keys picked is taken back, and all of the text goes into the note.

import { isTaken, isToggle } from "./dom";
import type { Draft } from "./draft";
import { asciiDigits } from "./rules/digits";
import type { Field, Form } from "./types";

/** Keys that follow each other within this time belong together. */
const pauseMs = 1000;

export function addKeys(form: Form): void {
  const { all, note } = form;
  /** The keys of this run, and the entries before it. */
  let typed = "";
  let typedAt = 0;
  let before: Draft["entries"];
  /** The number that the run ends in, and what that has picked. */
  let number = "";
  let picked: Field | undefined;

  const shortcut = (key: string, group: Element): void => {
    const find = (selector: string): Field | undefined => all<Field>(`${selector}:not([hidden]) input`, group)[0];
    // 1 then 2 is option 12 where there is one. After a number that picked nothing, more digits only lengthen it.
    const longer = number && find(`[data-af-key^="${number + key}"]`);
    if (longer && picked?.type == "checkbox") picked.click();
    number = longer || (!picked && key != " ") ? number + key : key.trim();
    picked = find(/y/i.test(key) ? ".af-recommended" : `[data-af-key="${number}"]`);
    picked?.focus();
    picked?.click();
  };

  const onKey = (event: KeyboardEvent): void => {
    const target = event.target as Field;
    const key = asciiDigits(event.key);
    const group = target.closest("fieldset");
    const isCharacter = /^.$/u.test(key) && (isToggle(target) || !target.matches("input,textarea"));
    if (isTaken(event) || key == "Shift" || form.draft.state != "open") return;
    if (!isCharacter || event.timeStamp - typedAt > pauseMs) typed = number = "";
    typedAt = event.timeStamp;

    if (key == "Enter" && !event.shiftKey && target.matches("input[name],.af-own-words")) {
      event.preventDefault();
      if (event.repeat) return; // A key held down would pick, then submit.
      if (isToggle(target) && !target.checked) target.click();
      else form.submit();
    } else if (!isCharacter || (key == " " && !typed)) {
      return;
    } else if (group && /[\dy ]/i.test(key)) {
      event.preventDefault();
      if (!typed) before = form.draft.entries;
      typed += event.key;
      if (!event.repeat) shortcut(key, group);
    } else {
      if (typed) form.show({ ...form.draft, entries: before });
      (note.parentElement as HTMLDetailsElement).open = true;
      note.value += typed;
      note.focus(); // The browser types the key itself here.
    }
  };
  form.card.addEventListener("keydown", onKey, true);
}
