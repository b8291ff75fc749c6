// Forms that a surface makes much of. Each grows with n, and `most` is about the largest n that compiles.

import { formOf } from "./cli.ts";

const series = (count, entry) => Array.from({ length: count }, (_, i) => entry(i));
const names = (count, prefix = "o") => series(count, (i) => `${prefix}${i}`);
const items = (count) => names(count).map((label) => ({ label }));
const several = (count, keys) => formOf(...series(count, (i) => ({ id: `q${i}`, ...keys })));
const triage = (keys) => ({ type: "triage", triage_items: items(2000), dispositions: ["a", "b"], ...keys });
const help = (text) => several(1, { type: "boolean", help_text: text });
const review = (content) => several(1, { type: "review", content });
const diff = (count, line) => `--- a/x\n+++ b/x\n@@ -0,0 +1,${count} @@\n${`+${line}\n`.repeat(count)}`;
const followUps = (source, values) =>
  formOf({ id: "s", ...source }, ...series(499, (i) => ({ id: `q${i}`, type: "boolean", show_if: { field: "s", in: values } })));

export const expanding = {
  "long dispositions": { most: 714, form: (n) => several(1, triage({ dispositions: ["a".repeat(n), "b".repeat(n)] })) },
  "dispositions to escape": { most: 78, form: (n) => several(1, triage({ dispositions: ["&".repeat(n), "\u009b".repeat(n)] })) },
  "a long text over items": { most: 737, form: (n) => several(1, triage({ text: "t".repeat(n) })) },
  "many choices": { most: 24, form: (n) => several(n, triage({ triage_items: items(100), dispositions: names(10) })) },
  "many assumptions": { most: 51, form: (n) => several(n, { type: "assumption_review", assumptions: items(100) }) },
  "many options": { most: 130, form: (n) => several(n, { type: "multi_select", options: names(200) }) },
  "many previews": { most: 36, form: (n) => several(n, { type: "single_select", options: names(200).map((label) => ({ label, description: "d", preview: "p" })) }) },
  "many places": { most: 59, form: (n) => several(n, { type: "ranking", options: names(200) }) },
  "many consequences": { most: 66, form: (n) => several(n, { type: "confirm", consequences: names(200).map((label) => ({ label, detail: "d", severity: "high" })) }) },
  "a long id over options": { most: 3878, form: (n) => formOf({ id: "i".repeat(n), text: "Q", type: "single_select", options: names(2000) }) },
  "a long text over tick boxes": { most: 3878, form: (n) => several(1, { type: "multi_select", text: "t".repeat(n), options: names(2000) }) },
  "a short ranking's labels": { most: 25541, form: (n) => several(1, { type: "ranking", options: names(12, "l".repeat(n)) }) },
  endorsements: { most: 276, form: (n) => several(1, { type: "deliberation", options: names(n), endorsements: Object.fromEntries(names(n).map((name) => [name, names(200)])) }) },
  "a text that conditions quote": { most: 13139, form: (n) => followUps({ type: "boolean", text: "t".repeat(n) }, ["Yes"]) },
  "a label that conditions quote": { most: 13233, form: (n) => followUps({ type: "single_select", options: [{ label: "l".repeat(n), value: "v" }] }, ["v"]) },
  "lists of conditions": { most: 33, form: (n) => followUps({ type: "number" }, series(n, (i) => i)) },
  "spans of code": { most: 31038, form: (n) => help("`a` ".repeat(n)) },
  lines: { most: 541602, form: (n) => help("*\n".repeat(n)) },
  "text to escape": { most: 679917, form: (n) => help("<".repeat(n)) },
  "Japanese text": { most: 910862, form: (n) => help("語".repeat(n)) },
  letters: { most: 1037278, form: (n) => several(4, { type: "boolean", help_text: "a".repeat(n) }) },
  "a long diff": { most: 34084, form: (n) => review(diff(n, "\tif (a < b && `${c}`) return;")) },
  "words set apart in code": { most: 58956, form: (n) => review(diff(1, "א ".repeat(n))) },
  "words set apart in a preview": { most: 58956, form: (n) => several(1, { type: "single_select", options: [{ label: "o", preview: diff(1, "א ".repeat(n)) }] }) },
  "characters to spell out": { most: 314101, form: (n) => review(diff(1, "\u00a0".repeat(n))) },
  "a link used again": { most: 666, form: (n) => review(`[a]: https://a.test/${"%".repeat(2000)}\n\n${"[a]\n\n".repeat(n)}`) },
  "a table's cells": { most: 5500, form: (n) => review(`${"|a".repeat(10)}\n${"|-".repeat(10)}${"\n|a".repeat(n)}`) },
  "a short ranking's content": { most: 341196, form: (n) => several(1, { type: "ranking", options: names(4).map((label) => ({ label, content: "a".repeat(n) })) }) },
  "a request's choices": { most: 20156, form: (n) => several(1, { type: "request", name: "n", text: "t".repeat(n), schema: { type: "object", properties: { p: { type: "array", items: { enum: names(400) } } } } }) },
  "a request's parameters": { most: 349218, form: (n) => several(1, { type: "request", name: "n", schema: {}, params: { p: '"<'.repeat(n) } }) },
  "paths to offer": { most: 85, form: (n) => several(n, { type: "text_input", path_kind: "file", path_options: names(500, '"') }) },
  "a pattern's size": { most: 14, form: (n) => several(1, { type: "textarea", pattern: "[a-z]{1,1000}".repeat(n) }) },
  "patterns with tables": { most: 215, form: (n) => several(n, { type: "textarea", pattern: "^\\pL\\pL\\pL\\pL{20}$" }) },
  "patterns that ignore case": { most: 7, form: (n) => several(n, { type: "textarea", pattern: "(?i)[B-\\x{1e942}]" }) },
};
