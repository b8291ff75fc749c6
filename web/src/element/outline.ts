// What a form asks, as text to read, for when the module cannot draw it. Nothing has checked the
// JSON, so this takes whatever it can make words of.

import { attempt } from "../form/dom";
import type { Draft, Entry } from "../form/draft";
import type { Say } from "../words";

type Members = Record<string, unknown>;

/** The lists of a question that are not things to pick from or to weigh. */
const unlisted = ["default", "suggested", "accept"];

const membersOf = (value: unknown): Members => Object(value) as Members;
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const wordsOf = (value: unknown): string => (typeof value == "string" || typeof value == "number" ? `${value}` : "");

function formIn(definition: string): Members {
  let form: unknown;
  attempt(() => (form = JSON.parse(definition)));
  return membersOf(form);
}

export const titleOf = (definition: string): string => wordsOf(formIn(definition).title);

/** Gives no element for no words. */
function block(tag: string, ...children: (string | Node)[]): HTMLElement[] {
  const element = document.createElement(tag);
  element.append(...children);
  return element.textContent ? [element] : [];
}

const sayEntered = (texts: string[], say: Say): HTMLElement[] =>
  texts[0] ? block("p", say("script.fallback.entered", { text: texts.join("; ") })) : [];

/** All that a draft holds, in one sentence. */
export const enteredIn = ({ entries, note }: Draft, say: Say): HTMLElement[] =>
  sayEntered([...Object.values(entries).flatMap(textsIn), note].filter(Boolean), say);

/** With a draft, it also shows what the person had entered. */
export function outlineOf(definition: string, draft: Draft | undefined, say: Say): HTMLElement[] {
  const form = formIn(definition);
  const entered = (texts: string[]): HTMLElement[] => sayEntered(texts, say);
  const questions = listOf(form.fields ?? form.questions).map(membersOf);
  return [
    ...block("h2", wordsOf(form.title)),
    ...block("p", wordsOf(form.description)),
    ...contentOf(form.content),
    ...questions.flatMap((question) =>
      block("section", ...questionOf(question, say), ...entered(textsIn(draft?.entries[wordsOf(question.id)]))),
    ),
    ...entered([draft?.note ?? ""]),
  ];
}

function questionOf(question: Members, say: Say): HTMLElement[] {
  const lists = Object.entries(question).filter(([key]) => !unlisted.includes(key));
  return [
    ...block("h3", wordsOf(question.text ?? question.label)),
    ...block("small", wordsOf(question.help_text)),
    ...contentOf(question.content),
    ...lists.flatMap(([, list]) => block("ul", ...listOf(list).flatMap((row) => rowOf(row, question, say)))),
    ...block("small", wordsOf(question.rationale)),
  ];
}

function rowOf(row: unknown, question: Members, say: Say): HTMLElement[] {
  const { label, text, description, detail, status, severity, tag } = membersOf(row);
  const name = wordsOf(label ?? text ?? row);
  const badge = name == question.recommended ? say("script.fallback.recommended") : wordsOf(status ?? severity ?? tag);
  const note = wordsOf(description ?? detail ?? membersOf(question.option_notes)[name]);
  return block("li", name, ...block("i", badge), ...block("small", note));
}

/** Folded under its name, or else its first line. An image has no words. */
function contentOf(content: unknown): HTMLElement[] {
  const { name, text = content } = membersOf(content);
  const source = wordsOf(text).trim();
  if (!source || source.startsWith("data:")) return [];
  return block("details", ...block("summary", wordsOf(name) || source.split("\n", 1)[0]!), ...block("p", source));
}

function textsIn(entry: Entry = {}): string[] {
  const rows = [...Object.values(entry.rows ?? {}), ...(entry.list ?? [])].flatMap((row) => textsIn(row));
  const comments = (entry.comments ?? []).map(({ line, text }) => `${line}: ${text}`);
  return [...(entry.picked ?? []), entry.text ?? "", ...rows, ...comments].filter(Boolean);
}
