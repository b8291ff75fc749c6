import { withComma } from "../rules/comma";
import type { Judge } from "../rules/judge";
import { measured, type MeasureRules } from "../rules/measure";
import { judgeNumber, type NumberRules } from "../rules/number";
import { cellMakers } from "./cell";

export default function numberCell(): void {
  cellMakers[".af-number-cell"] = (_form, element, rules: NumberRules & MeasureRules) => {
    const judge: Judge = (entry) => judgeNumber(entry, rules);
    const habit = element.getAttribute("data-af-comma");
    return { judge: measured(habit ? withComma(judge, habit) : judge, rules) };
  };
}
