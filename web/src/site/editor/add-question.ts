import { isolateHistory, type EditorView } from "./codemirror";
import { entriesOf, questionList, stringOf, valueIn } from "./tree";

/**
 * Puts a sample question after the last, under an id of its own, and selects its text.
 * Returns false if the form has no list of questions.
 */
export function addQuestion(view: EditorView, sample: string): boolean {
  const list = questionList(view.state);
  if (!list) return false;
  const questions = entriesOf(list, "Object");
  const ids = questions.map((question) => stringOf(view.state, valueIn(view.state, question, "id")));
  const question = JSON.parse(sample) as { id: string; text?: string };
  for (let n = 2, base = question.id; ids.includes(question.id); n++) question.id = `${base}_${n}`;

  const last = questions.at(-1);
  const from = last?.to ?? list.from + 1;
  const outer = /^\s*/.exec(view.state.doc.lineAt(list.from).text)![0];
  const lines = `\n${JSON.stringify(question, null, 2)}`.replaceAll("\n", `\n${outer}  `);
  const insert = last ? `,${lines}` : lines + (view.state.sliceDoc(from, from + 1) == "]" ? `\n${outer}` : "");
  const [start, end] = /"text": "(.*)"/d.exec(insert)?.indices?.[1] ?? [insert.length, insert.length];
  view.dispatch({
    changes: { from, insert },
    selection: { anchor: from + start, head: from + end },
    annotations: isolateHistory.of("full"),
    scrollIntoView: true,
  });
  view.focus();
  return true;
}
