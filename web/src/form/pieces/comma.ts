// A number in a language that writes a decimal comma. See WithPoint and Number in package words.

import type { Form } from "../types";

export default function comma(form: Form): void {
  for (const question of form.questions) {
    const habit = question.element.getAttribute("data-af-comma");
    if (!habit) continue;
    const byCountry = habit == "2";
    const judge = question.judge!;
    const withPoint = (text: string): string =>
      text.match(/[.．。,，]/g)?.length == 1
        ? text.replace(/[.．。,，]/, (sign) => (",，".includes(sign) && !byCountry ? "." : ","))
        : text;
    const withComma = (_: string, whole: string, fraction: string): string =>
      `${whole},${fraction}${byCountry && fraction.length == 3 && whole != "0" ? "0" : ""}`;

    question.judge = ({ text = "" }) => {
      const standing = judge({ text: withPoint(text) });
      // The validator reads what is sent by the same habit, so it goes as it was typed.
      return standing.hints
        ? { hints: standing.hints.map((hint) => hint.replace(/(\d+)\.(\d+)/g, withComma)) }
        : { ...standing, answer: standing.answer && text };
    };
  }
}
