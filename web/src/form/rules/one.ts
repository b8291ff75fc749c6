import type { Entry } from "../draft";
import { standingOf, type Rules, type Standing } from "./judge";
import { trim } from "./space";

export interface PickRules extends Rules {
  /** The key under which own words are sent, and the hint for when there are none. */
  own?: [key: string, hint: string];
}

export const judgeOne = ({ picked = [], own, text = "" }: Entry, rules: PickRules): Standing =>
  own
    ? standingOf({ [rules.own![0]]: text }, !trim(text) && rules.own![1])
    : standingOf(picked[0] ?? "", !picked[0] && rules.required);
