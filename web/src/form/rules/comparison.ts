// A show_if with other tests than "in".

import { isMet, type Condition } from "./condition";
import type { Standing } from "./judge";

/** From Condition in package session. With no "in", the values are empty. */
export type Comparison = [...Condition, tests: { not_in: string[]; above?: string; below?: string }];

export function passesAll([source, values, { not_in, above, below }]: Comparison, earlier: Standing[]): boolean {
  const { answer, excess } = earlier[source]!;
  const day = answer as string; // Days in ISO form sort as text does.
  return (
    [answer].flat().some(Boolean) &&
    (!values[0] || isMet([source, values], earlier)) &&
    !isMet([source, not_in], earlier) &&
    (!above || (excess ? excess(above) > 0 : day > above)) &&
    (!below || (excess ? excess(below) < 0 : day < below))
  );
}
