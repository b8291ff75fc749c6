import type { Field, Form } from "../types";

export default function clear(form: Form): void {
  for (const button of form.all(".af-clear")) {
    const group = button.parentElement!;
    const radios = form.all<Field>("[name]", group);
    button.onclick = () => {
      for (const radio of radios) radio.checked = false;
      for (const words of form.all<Field>("textarea", group)) words.value = "";
      form.refresh();
      (group.hasAttribute("tabindex") ? group : radios.find((radio) => radio.offsetParent))?.focus();
    };
    form.hooks.push(() => (button.hidden = !radios.some((radio) => radio.checked)));
  }
}
