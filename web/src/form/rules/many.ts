import type { Entry } from "../draft";
import { standingOf, type Limit, type Standing } from "./judge";
import type { PickRules } from "./one";
import { trim } from "./space";

export interface ListRules extends PickRules {
  least?: Limit;
  most?: Limit;
}

export function judgeMany({ picked = [], own, text = "" }: Entry, rules: ListRules): Standing {
  const { least, most } = rules;
  const list = own ? [...picked, { [rules.own![0]]: text }] : picked;
  const hint = list.length
    ? (least && list.length < least[0] && least[1]) ||
      (most && list.length > most[0] && most[1]) ||
      (own && !trim(text) && rules.own![1])
    : rules.required;
  return standingOf(list, hint);
}
