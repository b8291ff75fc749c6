// The sentences of package words. The build gives each script those that it needs.

import { attempt, dataOf } from "./form/dom";

/** A tag's language and script, as package words matches them. It is "" for what is no tag. */
function writingOf(tag: string): string {
  try {
    const { language, script = "" } = new Intl.Locale(tag.trim().replaceAll("_", "-")).maximize();
    return `${language}-${script}`;
  } catch {
    return "";
  }
}

function catalogueFor(tag: string): string {
  if (!tag) return "en"; // Intl takes some milliseconds to start.
  return Object.hasOwn(WORDS, tag)
    ? tag
    : (Object.keys(WORDS).find((name) => writingOf(name) == writingOf(tag)) ?? "en");
}

export type Say = (key: string, values?: Record<string, string>) => string;

/** Speaks a language, or English where no catalogue has that. */
export function sayIn(tag: string, brought?: Record<string, string>): Say {
  const name = catalogueFor(tag);
  const sentences = { ...WORDS[name], ...brought };
  return (key, values = {}) => {
    const plural = /^\d+$/.test(values.n ?? "")
      ? sentences[`${key}.${new Intl.PluralRules(name).select(+values.n!)}`]
      : undefined;
    return (plural ?? sentences[key]!).replace(/\{(\w+)\}/g, (_, placeholder: string) => values[placeholder]!);
  };
}

/** For what is said on a form's card, which brings its own words unless they are English. */
export const sayOn = (card: HTMLElement): Say =>
  sayIn(card.lang, dataOf<Record<string, string> | undefined>(card, "data-af-words"));

let frame: { lang: string; say: Say } | undefined;

/** For the frame around the forms, whose language is the document's. */
export const say: Say = (key, values) => {
  const { lang } = document.documentElement;
  if (frame?.lang != lang) frame = { lang, say: sayIn(lang) };
  return frame.say(key, values);
};

/** The "lang" of a form's JSON, for what is said before there is a card. */
export function langOf(definition: string): string {
  let lang: unknown;
  if (definition.includes('"lang"')) attempt(() => ({ lang } = JSON.parse(definition) as { lang: unknown }));
  return typeof lang == "string" ? lang : "";
}
