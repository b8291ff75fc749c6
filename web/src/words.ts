/** A sentence of package words. The build gives each script those that it needs. */
export const say = (key: string, values: Record<string, string> = {}): string =>
  WORDS[key]!.replace(/\{(\w+)\}/g, (_, name: string) => values[name]!);
