/** Trims as Go does, which differs from JavaScript in two characters. */
export const trim = (text: string): string => /\P{space}(.*\P{space})?/su.exec(text)?.[0] ?? "";
