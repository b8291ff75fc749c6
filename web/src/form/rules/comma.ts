// A number in a language that writes a decimal comma. See WithPoint and Number in package words.

import type { Judge } from "./judge";

/** The habit is one of Decimals in package words. */
export function withComma(judge: Judge, habit: string): Judge {
  const byCountry = habit == "2";
  const withPoint = (text: string): string =>
    text.match(/[.．。,，]/g)?.length == 1
      ? text.replace(/[.．。,，]/, (sign) => (",，".includes(sign) && !byCountry ? "." : ","))
      : text;
  const written = (_: string, whole: string, fraction: string): string =>
    `${whole},${fraction}${byCountry && fraction.length == 3 && whole != "0" ? "0" : ""}`;

  return ({ text = "" }, earlier) => {
    const standing = judge({ text: withPoint(text) }, earlier);
    // The validator reads what is sent by the same habit, so it goes as it was typed.
    return standing.hints
      ? { hints: standing.hints.map((hint) => hint.replace(/(\d+)\.(\d+)/g, written)) }
      : { ...standing, answer: standing.answer && text };
  };
}
