import type { Entry } from "../draft";
import { judgeDraft, standingOf, type Judged, type Limit, type Rules, type Standing } from "./judge";
import { trim } from "./space";

export interface RowsRules extends Rules {
  /** The rules of each column, with its id. */
  columns: { id: string }[];
  least?: Limit;
  most?: Limit;
}

export const isBlank = ({ rows = {} }: Entry): boolean =>
  !Object.values(rows).some(({ text = "", picked }) => trim(text) || picked?.[0]);

/** The hints are one for the whole, or else "" and then one for each cell. A blank or removed row is left out. */
export function judgeRows({ list = [] }: Entry, { required, least, most }: RowsRules, columns: Judged[]): Standing {
  const judged = list.map((row) => (row.removed || isBlank(row) ? undefined : judgeDraft(columns, row.rows!)));
  const hints = judged.flatMap((cells) => columns.map((_, i) => cells?.[i]!.hints?.[0] ?? ""));
  const rows = judged.filter((cells) => !!cells);
  const unchecked = rows.flat().some((cell) => cell.unchecked);
  if (hints.some(Boolean)) return { hints: ["", ...hints], unchecked };

  const answer = rows.map((cells) => Object.fromEntries(columns.map(({ id }, i) => [id, cells[i]!.answer])));
  const hint = rows[0]
    ? (least && rows.length < least[0] && least[1]) || (most && rows.length > most[0] && most[1])
    : required;
  return { ...standingOf(answer, hint), unchecked };
}
