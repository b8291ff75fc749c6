// The list below a field for a path: the form's own offers, and what the asker's folder holds.

import { dataOf } from "../dom";
import type { Field, Form, Question } from "../types";

export default function path(form: Form): void {
  for (const question of form.questions) {
    for (const list of form.all("[data-af-path]", question.element)) addList(form, question, list);
  }
}

function addList(form: Form, { id, element }: Question, list: HTMLElement): void {
  const field = form.one<Field>("input", element);
  const offered = dataOf<string[]>(list, "data-af-path");
  /** The text that the list is for, and the place of the path that the arrows are on. */
  let listedFor: string | undefined;
  let active = -1;

  const activate = (place: number): void => {
    active = place;
    form.all("*", list).forEach((row, i) => (row.ariaSelected = `${i == place}`));
    field.setAttribute("aria-activedescendant", list.children[place]?.id ?? "");
    list.children[place]?.scrollIntoView({ block: "nearest" });
  };
  const take = (row: Element): void => {
    field.value = row.textContent;
    field.focus();
    form.refresh();
  };
  const show = (paths: string[]): void => {
    const rows = [...new Set(paths)].filter((text) => text != field.value).map((textContent, i) => {
      const row = Object.assign(document.createElement("div"), { textContent, id: `${list.id}-${i}`, role: "option" });
      row.onclick = () => {
        take(row);
      };
      return row;
    });
    list.replaceChildren(...rows);
    list.hidden = !rows[0];
    field.ariaExpanded = `${!list.hidden}`;
    activate(-1);
  };

  form.hooks.push(() => {
    const text = field.value;
    if (text == listedFor || form.draft.state != "open") return;
    listedFor = text;
    const own = offered.filter((offer) => offer.toLowerCase().includes(text.toLowerCase()));
    if (!form.complete) show(own);
    void form.complete?.(id, text).catch(() => []).then((found) => {
      if (text == listedFor) show([...own, ...found]);
    });
  });
  form.card.addEventListener(
    "keydown",
    (event) => {
      const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      const row = list.children[active];
      if (event.target != field || event.isComposing || !(by ? !list.hidden : row && /Enter|Escape/.test(event.key)))
        return;
      event.preventDefault();
      event.stopImmediatePropagation(); // This Enter picks, and does not submit.
      if (event.key == "Enter") take(row!);
      activate(by ? Math.max(-1, Math.min(list.childElementCount - 1, active + by)) : -1);
    },
    true,
  );
}
