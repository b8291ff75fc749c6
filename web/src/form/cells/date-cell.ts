import { calendarOf, linkPicker } from "../controls/date";
import { judgeDate } from "../rules/date";
import type { Rules } from "../rules/judge";
import { inRange, type RangeRules } from "../rules/range";
import { cellMakers } from "./cell";

export default function dateCell(): void {
  cellMakers[".af-date-cell"] = (form, element, rules: Rules & RangeRules, ids) => {
    const calendar = calendarOf(form);
    return {
      judge: inRange((entry) => judgeDate(entry, rules, calendar), rules, calendar, ids),
      update: linkPicker(form, element, calendar),
    };
  };
}
