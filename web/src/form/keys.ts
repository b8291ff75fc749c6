// Keys act only within the form that has focus, and never while text is typed.

import { card } from "./context";
import { all, isTaken, isToggle } from "./dom";
import { submit } from "./send";
import type { Control } from "./types";

card.onkeydown = (event) => {
  const { key } = event;
  const target = event.target as Control;
  if (isTaken(event)) return;

  let pressed: HTMLElement | undefined;
  if (key == "Enter") {
    if (RADIOS_ONLY ? isToggle(target) : target.matches("input")) pressed = (RADIOS_ONLY || isToggle(target)) && !target.checked ? target : submit;
  } else if (/^[\dy]$/.test(key) && (RADIOS_ONLY || isToggle(target) || !target.matches("input,textarea"))) {
    // Beside radios, the only text is the note, which is in no group.
    const group = target.closest("fieldset");
    const option = key == "y" ? ".af-recommended" : `[data-af-option="${key}"]`;
    if (group) pressed = all(option + (RADIOS_ONLY ? " input" : ":not([hidden]) input"), group)[0];
  }
  if (pressed) {
    event.preventDefault();
    // A key held down would pick, then submit.
    if (!event.repeat) {
      if (pressed != submit) pressed.focus();
      pressed.click();
    }
  }
};
