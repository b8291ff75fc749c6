import type { Entry } from "../draft";
import type { Rules, Standing } from "./judge";
import { trim } from "./space";

export interface ValueRules extends Rules {
  /** The hint for text that is not JSON. */
  json: string;
  /** `many` is there for a list of picks, and says whether an empty one is sent. */
  fields: (Rules & { key: string; many?: boolean })[];
}

/** The properties that the fields hold, as they are typed. The validator respells them. */
export const propertiesOf = ({ rows }: Entry, { fields }: ValueRules): [string, unknown][] =>
  fields.flatMap(({ key, many }): [string, unknown][] => {
    const { text = "", picked = [] } = rows?.[key] ?? {};
    return trim(text) || picked[0] ? [[key, many === undefined ? (picked[0] ?? text) : picked]] : [];
  });

/** Only the validator can apply the schema, so whatever passes here is still unchecked. */
export function judgeValue(entry: Entry, rules: ValueRules): Standing {
  const { fields, required, json } = rules;
  const whole = (hint?: string): Standing => (hint ? { hints: [...fields.map(() => ""), hint] } : { answer: "" });
  const text = trim(entry.text ?? "");
  if (text) {
    try {
      const value: unknown = JSON.parse(text);
      if (!trim(typeof value == "string" ? value : value === null ? "" : text)) return whole(required);
      // A double would change a long number. As text it is read by the validator, digit for digit.
      return {
        answer: typeof value != "string" && /\d[\d.]{15}|\de\+?\d{3}/i.test(text) ? text : value,
        unchecked: true,
      };
    } catch {
      return whole(json);
    }
  }
  const given = propertiesOf(entry, rules);
  if (!given[0] && !(required && fields[0])) return whole(required);
  const answer = Object.fromEntries([
    ...fields.filter(({ many }) => many).map(({ key }): [string, unknown] => [key, []]),
    ...given,
  ]);
  const hints = fields.map((field) => (Object.hasOwn(answer, field.key) ? "" : (field.required ?? "")));
  return hints.some(Boolean) ? { hints: [...hints, ""], unchecked: true } : { answer, unchecked: true };
}
