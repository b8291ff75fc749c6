/*! piece af-clear */

import { all, controlsIn, onClick } from "../dom";
import { hooks, refresh } from "../form";

for (const button of all(".af-clear")) {
  const radios = controlsIn(button.parentElement!).filter((control) => control.type == "radio");
  onClick(button, () => {
    for (const radio of radios) radio.checked = false;
    refresh();
    (radios.find((radio) => radio.offsetParent) ?? button.parentElement!).focus();
  });
  hooks.push(() => {
    button.hidden = !radios.some((radio) => radio.checked);
  });
}
