import type { Entry } from "../draft";
import type { Standing } from "./judge";
import { judgeOne, type PickRules } from "./one";

export interface RulingRules extends PickRules {
  /** The key of each row's item. */
  items: string[];
}

/** A row with no ruling sends no key. */
export function judgeRulings({ rows = {} }: Entry, rules: RulingRules): Standing {
  const standings = rules.items.map((item) => judgeOne(rows[item]!, rules));
  if (standings.some(({ hints }) => hints)) return { hints: standings.map(({ hints }) => hints?.[0] ?? "") };
  return { answer: Object.fromEntries(rules.items.map((item, i) => [item, standings[i]!.answer || undefined])) };
}
