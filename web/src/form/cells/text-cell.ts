import { judgeText, type TextRules } from "../rules/text";
import { cellMakers } from "./cell";

export default function textCell(): void {
  cellMakers[".af-text-cell"] = (_form, _element, rules: TextRules) => ({ judge: (entry) => judgeText(entry, rules) });
}
