// A person who answers in a terminal. Each function returns the text that was before them.

import { answers, labelOf, questionsOf } from "./answers.ts";

/** Moves from the option under the cursor to the one with a label, and presses Enter. */
export async function choose(terminal, label) {
  const lines = terminal.screen().split("\n");
  const numberOf = (line) => +/^[\s›❯↑↓]*(\d+)\. /.exec(line)[1];
  const from = lines.findLast((line) => /^\s*[›❯] \d+\. /.test(line));
  const to = lines.findLast((line) => line.replace(/^[\s›❯↑↓]*\d+\. /, "\0").startsWith(`\0${label}`));
  if (!from || !to) throw new Error(`no option ${label} in:\n${lines.join("\n")}`);
  const steps = numberOf(to) - numberOf(from);
  await terminal.press(...Array(Math.abs(steps)).fill(steps > 0 ? "Down" : "Up"), "Enter");
}

/** A list's answer, as a line for each row. */
const linesOf = (rows) => rows.map((row) => Object.values(row).join(" | "));

/** What is chosen or typed on each screen, where each has one field. New wordings come last. */
function entriesFor(form, given) {
  const later = [];
  const entries = questionsOf(form).flatMap((question) => {
    const answer = given[question.id];
    if (answer === undefined) return [];
    if (/text|number|date/.test(question.type)) return { text: `${answer}`.replace("\n", " ") };
    if (question.type == "rows") return { text: linesOf(answer).join("; ") };
    if (question.type == "multi_select") {
      return [...question.options.map((option) => ({ label: answer.includes(option) ? "True" : "False" })), ...(question.allow_other ? [{ text: "" }] : [])];
    }
    return (typeof answer == "object" ? Object.values(answer) : [answer]).map((value) => {
      if (value.edit) later.push({ text: value.edit });
      return { label: value.edit ? "Edit" : labelOf(question, value) };
    });
  });
  return [...entries, ...later];
}

export async function inCodexDialog(terminal, form, given) {
  let seen = "";
  for (const { label, text } of entriesFor(form, given)) {
    seen += await terminal.shows(/Field \d+\/\d+/);
    await (label ? choose(terminal, label) : terminal.send(text));
  }
  return seen;
}

/** Also returns the tool's results, which the model passes on. */
export async function inQuestionTool(host, terminal, form, given, batches) {
  const entries = entriesFor(form, given);
  const reply = [];
  let seen = "";
  for (const batch of batches) {
    const result = host.model.call("AskUserQuestion", batch);
    for (let left = batch.questions.length; left > 0; left--) {
      const screen = await terminal.shows("enter to select");
      seen += screen;
      if (/↑ \d+ more line/.test(screen)) {
        await terminal.press("PageUp");
        seen += terminal.screen();
        await terminal.press("PageDown");
      }
      await choose(terminal, entries.shift().label);
    }
    if (batch.questions.length > 1) {
      await terminal.shows("Submit answers");
      await terminal.press("Enter");
    }
    reply.push((await result).text);
  }
  return { seen, reply };
}

/** As [inQuestionTool], for the one pick that opencode's tool is given. It takes an option's number. */
export async function inOpencodesTool(host, terminal, form, given, [batch]) {
  const result = host.model.call("question", batch);
  const seen = await terminal.shows("Type your own answer");
  const [{ label }] = entriesFor(form, given);
  await terminal.press(`${batch.questions[0].options.findIndex((option) => option.label.startsWith(label)) + 1}`);
  return { seen, reply: [(await result).text] };
}

/** The message that answers an example as text. */
export function typedReply(name, form) {
  const spell = (question, value) => (value.edit ? `edit: ${value.edit}` : [value].flat().map((one) => labelOf(question, one)).join(", ").replace("\n", "\n  "));
  const lines = questionsOf(form).flatMap((question, i) => {
    const answer = answers[name][question.id];
    if (question.type == "review") return answer.comments?.map(({ line, text }) => `line ${line}: ${text}`) ?? answer.verdict;
    if (question.type == "rows") return linesOf(answer);
    if (answer?.constructor == Object) return Object.values(answer).map((value, item) => `${i + 1}.${item + 1}: ${spell(question, value)}`);
    return answer === undefined ? [] : `${i + 1}: ${spell(question, answer)}`;
  });
  return lines.join("\n") || "y";
}
