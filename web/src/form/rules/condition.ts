import type { Standing } from "./judge";

/** From Condition in package session. */
export type Condition = [source: number, values: string[]];

/** A question that is hidden, or has a problem, has no answer, and so shows no other. */
export function isMet([source, values]: Condition, earlier: Standing[]): boolean {
  const { answer, excess } = earlier[source]!;
  return !!answer && values.some((value) => (excess ? !excess(value) : [answer].flat().includes(value)));
}
