// What a measurement gives, and the arithmetic on it.

export interface Row {
  measure: string;
  figure: string;
}

export function percentile(values: number[], percent: number): number {
  if (!values.length) throw new Error("nothing was measured");
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1]!;
}

export const median = (values: number[]): number => percentile(values, 50);

/** Three significant digits, or all of a whole part. */
export const rounded = (value: number): string =>
  value.toLocaleString("en-US", Math.abs(value) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });

export function measured(measure: string, value: number, unit: string, beside = ""): Row {
  return { measure, figure: `${rounded(value)} ${unit}${beside && `; ${beside}`}` };
}
