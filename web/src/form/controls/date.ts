// A box that takes a date in the form's language, a picker that fills it in, and the day in words.

import { dataOf, setText } from "../dom";
import { inFullWords, judgeDate, type Calendar } from "../rules/date";
import type { Rules } from "../rules/judge";
import type { Field, Form } from "../types";
import { fieldIn } from "./field";

export const calendarOf = ({ one }: Form): Calendar => dataOf(one("[data-af-calendar]"), "data-af-calendar");

/** Lets the picker fill in the box. Returns what brings the picker and the day in words up to date. */
export function linkPicker({ all, one }: Form, element: HTMLElement, calendar: Calendar): () => void {
  const [box, picker] = all<Field>("input", element) as [Field, Field];
  const inWords = one(".af-day", element);

  picker.oninput = () => (box.value = picker.value);
  // The picker would take keys in the browser's order, unseen. So the browser types them in the box.
  picker.onkeydown = ({ key }) => {
    if (!/^(Tab|Shift|Enter|Alt| )$/.test(key)) box.focus();
  };
  return () => {
    const day = (judgeDate({ text: box.value }, {}, calendar).answer ?? "") as string;
    if (picker.value != day) picker.value = day;
    setText(inWords, day && inFullWords(day, calendar));
  };
}

export default function date(form: Form): void {
  form.useControl(".af-date", (element, rules: Rules) => {
    const calendar = calendarOf(form);
    form.hooks.push(linkPicker(form, element, calendar));
    return { ...fieldIn(form, element), judge: (entry) => judgeDate(entry, rules, calendar) };
  });
}
