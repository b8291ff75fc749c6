// No key that is meant as text may pick or send, and no clock decides which it is. Outside a field, a
// number or y is a shortcut, and any other character shows that the person is writing. Then what the
// characters before it picked is taken back, and all of the text goes into the note.

import { isField, isTaken, isToggle } from "./dom";
import type { Draft } from "./draft";
import { asciiDigits } from "./rules/digits";
import type { Field, Form } from "./types";
import { writes } from "./writes";

export function addKeys(form: Form): void {
  const { all, card, note } = form;
  /** A run is the characters typed in one group, with no other key or click between them. */
  let typed = "";
  let before: Draft["entries"];
  /** The number that the run ends in, and the entries before that. */
  let number = "";
  let beforeNumber: Draft["entries"];
  /** Whether the run's last number or y has picked nothing. */
  let missed = false;
  /** Whether the run is a text that was not kept. The rest of it must pick nothing either. */
  let refused = false;

  const endRun = (): void => {
    typed = number = "";
    missed = refused = false;
  };
  const takeBack = (entries: Draft["entries"]): void => {
    form.show({ ...form.draft, entries });
  };
  const groupOf = (target: Element): Element | null => target.closest("fieldset:not(.af-rulings)");

  /** Takes the run to where stray text belongs. The browser types a key there itself. */
  const moveText = (): void => {
    const text = typed.trimStart();
    if (typed) takeBack(before);
    endRun();
    if (form.divert) {
      refused = !form.divert(text);
      return;
    }
    (note.parentElement as HTMLDetailsElement).open = true;
    note.value = note.value.replace(/\S$/, "$&\n") + text;
    note.focus();
    note.selectionStart = note.value.length;
    form.refresh();
  };

  /** Moves into the target's own box, if it has one and the key is meant for that. */
  const enterBox = (target: Field, key: string): Field | undefined => {
    const inRun = typed.trim();
    // What might be a secret goes into no box but that of an option which was picked beforehand.
    const maybeSecret = form.divert && (inRun || !target.checked);
    // Where Other is option 3, "13 days" has picked it only in passing.
    const inSentence = inRun && (typed.endsWith(" ") || /[.,:]/.test(key));
    const box = maybeSecret || inSentence ? undefined : form.openBox?.(target);
    if (box) endRun();
    return box;
  };

  const pick = (key: string, group: Element): void => {
    const find = (selector: string): Field | undefined => all<Field>(`${selector}:not([hidden]) input`, group)[0];
    // 1 then 2 is option 12 if there is one, or if the options are numbers themselves. Otherwise it is 1, and then 2.
    const mayGoOn = /\d\d$/.test(number + key);
    const longer = missed || (mayGoOn && (group.matches(".af-by-label") || find(`[data-af-key^="${number + key}"]`)));
    if (longer) takeBack(beforeNumber);
    else beforeNumber = form.draft.entries;
    number = longer ? number + key : key;
    const picked = find(/^y$/i.test(number) ? ".af-recommended" : `[data-af-key="${number}"]`);
    missed = !picked;
    picked?.focus();
    picked?.click();
    // Other's number, by itself, leads straight into its box.
    if (picked?.checked && asciiDigits(typed.trim()) == number && !form.divert) form.openBox?.(picked);
  };

  const onCharacter = (event: KeyboardEvent, target: Field, key: string): void => {
    const group = groupOf(target);
    if (!typed) before = form.draft.entries;
    if (key == " " && !missed && !refused) {
      if (typed.trim()) event.preventDefault(); // Within a run it only separates.
      number = "";
      typed += key;
    } else if (group && /^[\dy]$/i.test(key) && !refused && !target.matches("[data-af-line]")) {
      event.preventDefault();
      typed += event.key;
      if (group.matches("[data-af-order]")) {
        // There a number is a place, to which the option's button moves it.
        missed ||= !target.matches("button") || !all("li.af-box", group)[+key - 1];
      } else if (!event.repeat) {
        pick(key, group);
      }
    } else {
      moveText();
    }
    if (refused) event.preventDefault();
    if (missed || !typed) event.stopPropagation(); // No control may take it for a shortcut of its own.
  };

  const onEnter = (event: KeyboardEvent, target: Field): void => {
    if (missed || refused) {
      event.preventDefault(); // What shows as picked is not what was typed.
      moveText();
    } else if (!event.shiftKey && target.matches("input[name],.af-own-words")) {
      event.preventDefault();
      if (event.repeat) return; // A key held down would pick, then submit.
      if (!isToggle(target) || target.checked) {
        form.submit();
      } else {
        target.click();
        form.openBox?.(target);
      }
    }
  };

  const onKey = (event: KeyboardEvent): void => {
    const target = event.target as Field;
    const key = asciiDigits(event.key);
    const isPaste = key == "v" && isTaken(event);
    // An app's own control lies outside the card, and its keys are its own.
    if (!card.contains(target) || form.draft.state != "open" || /^(Shift|CapsLock|AltGraph)$/.test(key)) return;
    if (!isField(target) && writes(event)) {
      if (key == "Backspace" && typed) {
        takeBack(before);
        endRun();
      } else if (key != " " && enterBox(target, key)) {
        event.stopPropagation(); // The browser types the key itself there.
      } else if (key != "Backspace" && !isPaste) {
        onCharacter(event, target, key);
      }
    } else if (!isTaken(event)) {
      if (key == "Enter") onEnter(event, target);
      endRun();
    }
  };

  card.addEventListener("keydown", onKey, true);
  card.addEventListener("focusout", ({ target, relatedTarget }) => {
    if (!groupOf(target as Element)?.contains(relatedTarget as Node)) endRun();
  });
  card.onpointerdown = endRun;
}
