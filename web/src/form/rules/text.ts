import type { Entry } from "../draft";
import { standingOf, type Limit, type Rules, type Standing } from "./judge";
import { trim } from "./space";

export interface TextRules extends Rules {
  /** See Pattern in package jsregexp. */
  patterns?: { source?: string; unless?: string; hint: string }[];
  least?: Limit;
  /** Its hint has a place for the {count}. */
  most?: Limit;
}

function examine(text: string, { patterns = [], least, most }: TextRules): Standing {
  const matches = (source = ""): boolean => RegExp(source, "u").test(text);
  const certain = patterns.filter(({ unless }) => !unless || !matches(unless));
  const count = Array.from(text).length;
  const hint =
    certain.find(({ source }) => !matches(source))?.hint ??
    ((most && count > most[0] && most[1].replace("{count}", `${count}`)) || (least && count < least[0] && least[1]));
  return { ...standingOf(text, hint), unchecked: certain.length < patterns.length };
}

/** Text is kept as typed, unless only its outer spaces are in the way, or may be. */
export function judgeText({ text = "" }: Entry, rules: TextRules): Standing {
  if (!trim(text)) return standingOf("", rules.required);
  const asTyped = examine(text, rules);
  if (!asTyped.hints && !asTyped.unchecked) return asTyped;
  const trimmed = examine(trim(text), rules);
  return trimmed.hints ? asTyped : trimmed;
}
