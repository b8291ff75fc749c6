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
  const { all, card, note } = form;
  /** The keys of this run, and the entries before it. */
  let typed = "";
  let typedAt = 0;
  let before: Draft["entries"];
  /** The number that the run ends in, the entries before it, and what it has picked. */
  let number = "";
  let beforeNumber: Draft["entries"];
  let picked: Field | undefined;
  /** Whether the run's last number or y has picked nothing. */
  let missed = false;

  const endRun = (): void => {
    typed = number = "";
    missed = false;
  };
  const takeBack = (entries: Draft["entries"]): void => {
    form.show({ ...form.draft, entries });
  };
  const moveToNote = (): void => {
    if (typed) takeBack(before);
    (note.parentElement as HTMLDetailsElement).open = true;
    note.value = note.value.replace(/\S$/, "$&\n") + typed.trimStart();
    note.focus();
    note.selectionStart = note.value.length;
    endRun();
  };

  const shortcut = (key: string, group: Element): void => {
    const find = (selector: string): Field | undefined => all<Field>(`${selector}:not([hidden]) input`, group)[0];
    // 1 then 2 is option 12 if there is one, or if the options are numbers themselves. Otherwise it is 1, and then 2.
    const longer = number && (missed || group.matches(".af-by-label") || find(`[data-af-key^="${number + key}"]`));
    if (longer && picked?.type == "checkbox") picked.click();
    if (!longer) beforeNumber = form.draft.entries;
    number = longer ? number + key : key;
    picked = find(/y/i.test(key) ? ".af-recommended" : `[data-af-key="${number}"]`);
    if ((missed = !picked) && !find(`[data-af-key^="${number}"]`)) takeBack(beforeNumber);
    picked?.focus();
    picked?.click();
  };

  const onKey = (event: KeyboardEvent): void => {
    const target = event.target as Field;
    const key = asciiDigits(event.key);
    const group = target.closest("fieldset:not(.af-rulings)");
    // An app's own control lies outside the card, and its keys are its own.
    if (isTaken(event) || !card.contains(target) || key == "Shift" || form.draft.state != "open") return;

    if (key == "Enter" && !event.shiftKey && target.matches("input[name],.af-own-words")) {
      event.preventDefault();
      if (event.repeat) return; // A key held down would pick, then submit.
      if (missed) moveToNote(); // What shows as picked is not what was typed.
      else if (isToggle(target) && !target.checked) target.click();
      else form.submit();
    }
    const isCharacter = /^.$/u.test(key) && (isToggle(target) || !target.matches("input,textarea"));
    if (!isCharacter || event.timeStamp - typedAt > pauseMs) endRun();
    if (!isCharacter) return;
    typedAt = event.timeStamp;
    if (!typed) before = form.draft.entries;

    if (key == " ") {
      if (typed.trim()) event.preventDefault(); // Within a run it only separates.
      number = "";
      typed += key;
    } else if (group && /[\dy]/i.test(key)) {
      event.preventDefault();
      typed += event.key;
      if (!event.repeat && !target.closest("[data-af-order]")) shortcut(key, group); // There a number is a place.
    } else {
      moveToNote(); // The browser types the key itself there.
    }
  };
  card.addEventListener("keydown", onKey, true);
  card.onpointerdown = endRun;
}
