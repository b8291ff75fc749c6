// What the person answers to each example, and what they must have been able to read first.

import assert from "node:assert/strict";

import { example } from "../support/cli.ts";

export const answers = {
  assumptions: { assumed: { zone: "accept", money: "reject", header: "accept" } },
  blocker: { way: "Use the staging key" },
  booking: {
    start: "2027-03-15", end: "2027-03-16", flour: 7.5, store: "Cellar", marks: { Ovens: "Good", "Value for money": "Fair" },
  },
  compare: { layout: "Cards", empty: "Write the header" },
  confirm: { purge: "Delete them" },
  decision: { queue: "Amazon SQS" },
  deliberation: { style: "gRPC" },
  diff: { change: { verdict: "approve" } },
  everything: example("everything.answers"),
  intake: { service: "ledger", format: "Parquet", regions: ["Europe", "Asia Pacific"], schedule: "Weekly", redact: "No", keep_days: 7, first_run: "2027-03-15", notes: "None" },
  plan: { plan: { verdict: "request_changes", comments: [{ line: 13, text: "Staff only", quote: "2. Turn it on for staff, then for everyone." }] } },
  progress: { next: "Currency rounding rules" },
  pushback: { approach: "Rename it in one migration" },
  ranking: { order: ["Audit log", "Dark theme"] },
  regions: { regions: ["Dublin", "São Paulo"] },
  report: { week: "Tolerate typos" },
  "right-to-left": { queue: "خادم منفصل", name: "exports" },
  rows: { order: [{ item: "Rye", weight: 2, cut: "Sliced" }, { item: "Spelt", weight: 1.5 }] },
  status: {},
  steps: { format: "jsonl", notify: "Yes", address: "ops@example.com", days: 7, start: "Abort" },
  triage: { findings: { yaml: "Backlog", tls: "Fix now", lint: "Ignore" } },
};

export const questionsOf = (form) => form.fields ?? form.questions;

/** The label by which a person knows a value. */
export const labelOf = (question, value) =>
  question.options?.find((option) => option.value == value)?.label ?? { accept: "Accept", reject: "Reject" }[value] ?? value;

/** The lines of some content, in pieces between what each surface draws in its own way: markup, addresses and a diff's headers. */
const piecesOf = (content) => (content.text ?? content).split(/\n|^(?:```|diff |index |--- |\+\+\+ ).*|^\d+\. |\[x\]|!\[.*|\]\(.*?\)/m);

/** Every rationale, tradeoff, consequence and detail, and all content. */
function reasonsIn(value, key) {
  if (key == "content") return piecesOf(value);
  if (typeof value == "string") return ["rationale", "description", "detail", "help_text", "option_notes", "consequences", "progress_items"].includes(key) ? [value] : [];
  if (Array.isArray(value)) return value.flatMap((entry) => reasonsIn(entry, key));
  return Object.entries(value).flatMap(([inner, entry]) => reasonsIn(entry, key == "option_notes" || inner == "label" ? key : inner));
}

/** Hosts wrap lines, draw borders and render code, so only letters and digits are compared. */
const lettersOf = (text) => text.replace(/[^\p{L}\p{N}]/gu, "");

export function assertReadable(form, seen) {
  const letters = lettersOf(seen);
  assert.deepEqual([...questionsOf(form).map(({ text }) => text), ...reasonsIn(form)].filter((text) => !letters.includes(lettersOf(text))), [], seen);
}
