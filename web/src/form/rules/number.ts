// Reads a number as validator/number.go does.

import type { Entry } from "../draft";
import { standingOf, type Limit, type Rules, type Standing } from "./judge";
import { asciiText } from "./signs";
import { trim } from "./space";

export interface NumberRules extends Rules {
  /** The hints for text with no reading, with two ({first} and {second}), and with one that is too large. */
  unread: [string, string, string];
  whole?: string;
  least?: Limit<string>;
  most?: Limit<string>;
  above?: Limit<string>;
  below?: Limit<string>;
}

const longest = 64;
const largestExponent = 308;

/** Takes digits, bare, in groups of three, or in lakhs and crores. */
const wholeNumber = (text: string): string | false =>
  /^(\d*|[1-9]\d{0,2}([,.' ])\d{3}(\2\d{3})*|[1-9]\d?(,\d\d)+,\d{3})$/.test(text) &&
  (text.replace(/^0+|\D/g, "") || "0");

/** Returns each JSON number that text can mean. */
function readingsOf(text: string, wholeIsDue: boolean): string[] {
  const [, sign, body = "?", exponent = ""] = /^(?:\+|(-?))(?=[.,' ]*\d)([\d.,' ]+)(e[+-]?\d+)?$/i.exec(text) ?? [];
  const [, before = "?", point = "", fraction] = /^(.*)([.,])(\d*)$/.exec(body.trim()) ?? [];
  const whole = !before.includes(point) && wholeNumber(before);
  const decimal = whole && (fraction ? `${whole}.${fraction}` : whole);
  // JSON's own spelling beats a forgiven one, except as the 10.000 of a whole number.
  const grouped = !(decimal && point == "." && (!wholeIsDue || exponent)) && wholeNumber(body.trim());
  const readings = [grouped, grouped && decimal ? decimal.replace(/\.?0*$/, "") : decimal];
  return readings.flatMap((reading) => (reading ? (sign ?? "") + reading + exponent : []));
}

/** Returns a JSON number times 10^400, which is whole for any within the limits. Doubles would round. */
function scaled(number: string): bigint {
  const [digits, exponent = 0] = number.split(/e/i) as [string, string?];
  const [whole, fraction = ""] = digits.split(".") as [string, string?];
  return BigInt(whole + fraction) * 10n ** BigInt(400 + +exponent - fraction.length);
}

export function judgeNumber({ text = "" }: Entry, rules: NumberRules): Standing {
  const { unread, whole, least, most, above, below } = rules;
  if (!trim(text)) return standingOf("", rules.required);
  const [first, second] = readingsOf(trim(asciiText(text)), !!whole);
  if (!first) return { hints: [unread[0]] };
  if (second) return { hints: [unread[1].replace("{first}", first).replace("{second}", second)] };
  if (first.length > longest || +(/e[+-]?(.*)/i.exec(first)?.[1] ?? 0) > largestExponent) return { hints: [unread[2]] };

  const value = scaled(first);
  const hint = (value % scaled("1") != 0n && whole)
    || (least && value < scaled(least[0]) && least[1]) || (above && value <= scaled(above[0]) && above[1])
    || (most && value > scaled(most[0]) && most[1]) || (below && value >= scaled(below[0]) && below[1]);
  return { ...standingOf(text, hint), equals: (other) => scaled(other) == value };
}
