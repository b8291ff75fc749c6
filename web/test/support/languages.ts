// Forms in another language, and the words by which a test finds their buttons.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { example, repository } from "./cli.ts";
import { fillIn } from "./fill.ts";

const folder = join(repository, "internal/words");

/** A sentence of a catalogue. */
export const wordOf = (lang, key) =>
  readFileSync(join(folder, `${lang}.txt`), "utf8").split("\n").find((line) => line.startsWith(`${key} = `)).slice(key.length + 3);

export const exampleIn = (lang, name) => ({ ...example(name), lang });

/** Every kind, in the pseudo-language and by an author who writes Greek. */
export const noEnglish = () => JSON.parse(readFileSync(join(folder, "testdata/no-english.json"), "utf8"));

/** As fillIn, for a form whose buttons are in a language. */
export function fillInIn(lang, form, onProblems) {
  const onward = new RegExp(`^(${["widget.submit", "widget.next", "pushback.switch"].map((key) => wordOf(lang, key)).join("|")})$`);
  return fillIn({ ...form, button: () => form.button(onward) }, onProblems);
}
