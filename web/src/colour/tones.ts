// The colours of code, and what the page and its worker say to each other about them.

export interface Code {
  /** What its language may be called, with the likeliest first. */
  names: string[];
  text: string;
}

/**
 * A text's line breaks, and for each other code unit the letter of its tone. It is "" for an unknown
 * language. The highlighter gives back nothing else, so it has no way to change what a person reads.
 */
export type Tones = string;

export const plain = " ";

interface Tone {
  light: string;
  dark: string;
  /** Those of highlight.js that get it. */
  scopes: string;
}

/** Each has a contrast of 4.5 or more on a changed word, which has two tints behind it. */
const tones: Record<string, Tone> = {
  c: { light: "#474d55", dark: "#c3c9d0", scopes: "comment quote" },
  k: { light: "#8f1150", dark: "#ffb3d4", scopes: "keyword doctag template-tag selector-tag name bullet" },
  s: { light: "#0a5528", dark: "#a4e5a9", scopes: "string regexp char link code" },
  n: { light: "#763900", dark: "#ffc88f", scopes: "number literal symbol meta variable template-variable" },
  f: { light: "#5927ad", dark: "#dac2ff", scopes: "title section selector-id selector-class selector-pseudo" },
  t: { light: "#08469b", dark: "#a6d2ff", scopes: "type built_in attr attribute selector-attr" },
};

const byScope = new Map(
  Object.entries(tones).flatMap(([tone, { scopes }]) => scopes.split(" ").map((scope) => [`hljs-${scope}`, tone])),
).set("hljs-subst", plain);

/** Takes the classes that highlight.js gives a scope. One with no tone keeps that of the scope around it. */
export const toneOf = (classes: string): string | undefined => byScope.get(classes.split(" ")[0]!);

export const classOf = (tone: string): string => `af-tone-${tone}`;

/** A span is no unit of its own in the order of the text, though the card makes each element one. */
const styleOf = ([tone, { light, dark }]: [string, Tone]): string => `
.af-lines .${classOf(tone)} {
  color: light-dark(${light}, ${dark});
  unicode-bidi: normal;
}`;

/** A changed word of a line that is chosen or has a comment is on a third tint, where only ink can be read. */
export const toneStyles = `${Object.entries(tones).map(styleOf).join("")}
.af-lines :is([data-af-chosen], [data-af-commented]) :is(mark, mark *) {
  color: var(--af-ink);
}`;
