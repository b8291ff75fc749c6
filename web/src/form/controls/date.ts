// A box that takes a date in the form's language, a picker that fills it in, and the day in words.

import { dataOf, setText } from "../dom";
import { inFullWords, judgeDate, type Calendar } from "../rules/date";
import type { Rules } from "../rules/judge";
import type { Field, Form } from "../types";
import { fieldIn } from "./field";

export default function date(form: Form): void {
  form.useControl(".af-date", (element, rules: Rules) => {
    const calendar = dataOf<Calendar>(form.one("[data-af-calendar]"), "data-af-calendar");
    const [box, picker] = form.all<Field>("input", element) as [Field, Field];
    const inWords = form.one(".af-day", element);

    picker.oninput = () => (box.value = picker.value);
    // The picker would take keys in the browser's order, unseen. So the browser types them in the box.
    picker.onkeydown = ({ key }) => {
      if (!/^(Tab|Shift|Enter|Alt| )$/.test(key)) box.focus();
    };
    form.hooks.push(() => {
      const day = (judgeDate({ text: box.value }, rules, calendar).answer ?? "") as string;
      if (picker.value != day) picker.value = day;
      setText(inWords, day && inFullWords(day, calendar));
    });
    return { ...fieldIn(form, element), judge: (entry) => judgeDate(entry, rules, calendar) };
  });
}
