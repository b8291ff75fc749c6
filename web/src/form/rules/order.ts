import type { Entry } from "../draft";
import { standingOf, type Rules, type Standing } from "./judge";

export interface OrderRules extends Rules {
  /** How many places are sent. */
  top: number;
}

export const judgeOrder = ({ order = [], kept }: Entry, rules: OrderRules): Standing =>
  standingOf(kept ? order.slice(0, rules.top) : [], !kept && rules.required);
