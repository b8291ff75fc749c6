import type { Entry } from "../draft";
import { standingOf, type Rules, type Standing } from "./judge";

export interface DateRules extends Rules {
  unfinished: string;
}

export const judgeDate = ({ text, unfinished }: Entry, rules: DateRules): Standing =>
  standingOf(text, unfinished ? rules.unfinished : !text && rules.required);
