// The bounds of a date. Days in ISO form sort as text does.

import { inWords, type Calendar } from "./date";
import type { Judge, Limit } from "./judge";

export interface RangeRules {
  least?: Limit<string>;
  most?: Limit<string>;
  /** The id of an earlier date. The hint has a place for its day, the {low}. */
  not_before?: Limit<string>;
}

/** The ids are those of all the questions, in order. */
export const inRange =
  (judge: Judge, { least, most, not_before }: RangeRules, calendar: Calendar, ids: string[]): Judge =>
  (entry, earlier) => {
    const standing = judge(entry, earlier);
    const day = standing.answer as string | undefined;
    if (!day) return standing;
    const start = not_before && (earlier[ids.indexOf(not_before[0])]?.answer as string | undefined);
    const hint =
      (least && day < least[0] && least[1]) ||
      (most && day > most[0] && most[1]) ||
      (start && day < start && not_before[1].replace("{low}", inWords(start, calendar)));
    return hint ? { hints: [hint] } : standing;
  };
