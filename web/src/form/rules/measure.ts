// A number's unit and its step. See package measure.

import type { Judge } from "./judge";
import { scaled } from "./number";
import { trim } from "./space";

export interface MeasureRules {
  /** What may be typed before the number, and what after it. */
  unit?: [before: string, after: string];
  step?: [from: string, step: string, hint: string];
}

/** Takes the unit off a typed number. Any other text stays as it is. */
export function bare(typed: string, { unit: [before, after] = ["", ""] }: MeasureRules): string {
  const text = trim(typed);
  if (after && text.endsWith(after)) return text.slice(0, -after.length) || typed;
  return (before && text.startsWith(before) && text.slice(before.length)) || typed;
}

export const measured =
  (judge: Judge, rules: MeasureRules): Judge =>
  ({ text = "" }, earlier) => {
    const standing = judge({ text: bare(text, rules) }, earlier);
    const { step } = rules;
    if (!standing.answer) return standing;
    // The validator takes the unit off what is sent, so that goes as it was typed.
    return step && standing.excess!(step[0]) % scaled(step[1]) ? { hints: [step[2]] } : { ...standing, answer: text };
  };
