interface SourceText {
  source?: string;
}

/** The significant digits of a number's text, to compare two spellings. */
const digitsOf = (number: string): string => number.replace(/e.*|\D/gi, "").replace(/^0+|0+$/g, "");

/**
 * JSON.parse, except that a number which a double would change comes back as
 * JSON.rawJSON(digits), and so survives JSON.stringify.
 */
export function parseExactly(text: string): unknown {
  const { rawJSON } = JSON as { rawJSON?: (text: string) => unknown };
  return JSON.parse(text, (_key, value: unknown, { source }: SourceText = {}) =>
    typeof value == "number" && source && rawJSON && digitsOf(source) != digitsOf(String(value)) ? rawJSON(source) : value,
  );
}
