interface SourceText {
  source?: string;
}

/** The significant digits of a number's text, to compare two spellings. */
const digitsOf = (number: string): string => number.replace(/e.*|\D/gi, "").replace(/^0+|0+$/g, "");

const survivesDouble = (number: string): boolean => digitsOf(number) == digitsOf(String(+number));

const stringsAndNumbers = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.e+-]*/gi;

/**
 * JSON.parse, except that a number which a double would change comes back as JSON.rawJSON(digits),
 * and so survives JSON.stringify. Where there is no such function, it comes back as a string.
 */
export function parseExactly(text: string): unknown {
  const { rawJSON } = JSON as { rawJSON?: (text: string) => unknown };
  if (!rawJSON) {
    const exactly = (token: string): string => (token.startsWith('"') || survivesDouble(token) ? token : `"${token}"`);
    return JSON.parse(text.replace(stringsAndNumbers, exactly));
  }
  return JSON.parse(text, (_key, value: unknown, { source }: SourceText = {}) =>
    typeof value == "number" && source && !survivesDouble(source) ? rawJSON(source) : value,
  );
}
