// Inputs over each limit, and a way to run askform with little memory.

import { binary, file, formOf } from "./cli.ts";
import { expanding } from "./expanding.ts";

const most = 4 << 20;
const series = (count, entry) => Array.from({ length: count }, (_, i) => entry(i));
const names = (count) => series(count, (i) => `Option ${i}`);
const filled = (start, entry, end) => start + entry.repeat((most - 200) / entry.length) + end;

const ranking = (count) => formOf({ id: "q", type: "ranking", options: names(count) });
const number = formOf({ id: "q", type: "number", maximum: 10 });
const patterned = formOf({ id: "q", type: "textarea", pattern: "[a-z]{1,1000}".repeat(10) });
const triage = (count) => ({ id: "q", type: "triage", triage_items: names(count).map((label) => ({ label })), dispositions: ["Fix", "Leave"] });

const inputs = {
  just: () => ({
    "a form's size": [" ".repeat(most + 1)],
    "a reply's size": [number, " ".repeat(most + 1)],
    nesting: [number, "[".repeat(33) + "]".repeat(33)],
    questions: [formOf(...series(501, (i) => ({ id: `q${i}`, type: "boolean" })))],
    options: [ranking(2001)],
    items: [formOf({ id: "q", type: "assumption_review", assumptions: names(2001).map((label) => ({ label })) })],
    choices: [formOf({ id: "q", type: "triage", triage_items: names(2000).map((label) => ({ label })), dispositions: names(11) })],
    "a list in a reply": [ranking(2000), { q: names(2002) }],
    "a typed list": [ranking(3), "1,".repeat(2002)],
    "replies to a large form": [ranking(2000), series(125, () => "1")],
    "a number's length": [number, `{"q":${"1".repeat(65)}}`],
    "an exponent": [number, '{"q":1e309}'],
    "text for a pattern": [patterned, { q: "a".repeat(1001) }],
    ...Object.fromEntries(Object.entries(expanding).map(([name, { form, most }]) => [name, [form(Math.ceil(most * 1.1))]])),
  }),
  far: () => ({
    options: [filled('{"title":"T","fields":[{"options":[', "1,", "1]}]}")],
    questions: [filled('{"title":"T","fields":[', "{},", "{}]}")],
    keys: [filled("{", '"":1,', '"":1}')],
    "lists in lists": [filled('{"title":"T","fields":[', `[${"[],".repeat(1999)}[]],`, "1]}")],
    nesting: [number, filled("", "[", "")],
    replies: [number, filled("[", "{},", "{}]")],
    "a list in a reply": [ranking(3), filled('{"q":[', "1,", "1]}")],
    "a typed list": [ranking(3), filled("", "1,", "")],
    "a number's length": [number, filled('{"q":', "1", "}")],
    dispositions: [formOf({ ...triage(2000), dispositions: ["a".repeat(100_000), "b".repeat(100_000)] })],
    "a pattern": [formOf({ id: "q", type: "textarea", pattern: filled("", "a{1000}", "") })],
    "text for a pattern": [patterned, filled('{"q":"', "a", '"}')],
    "marks in content": [formOf({ id: "q", type: "review", content: `${"*a* ".repeat(60)}\n\n`.repeat(10_000) })],
    "blocks in content": [formOf({ id: "q", type: "review", content: `${">".repeat(23)}a\n${"- ".repeat(11)}a\n`.repeat(10_000) })],
    "words for every item": [formOf(triage(2000)), `1: all ${"word".repeat(25_000)}`],
  }),
};

/** By name, the files of a form and perhaps a reply. */
export const overLimits = (how) => new Map(Object.entries(inputs[how]()).map(([name, texts]) => [name, texts.map((text) => file(text))]));

/** By name, the file of a form that is about as large as may be. */
export const atLimits = () => new Map(Object.entries(expanding).map(([name, { form, most }]) => [name, file(form(most))]));

/** Caps the data segment. A cap on all address space would stop any Go program at its start. */
export const underCap = (...args) => ["sh", "-c", 'ulimit -d 262144 && exec "$0" "$@"', binary, ...args];
