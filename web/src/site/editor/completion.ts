// Offers the keys and the values that fit at the caret, and explains the one under the pointer.

import { autocompletion, hoverTooltip, insertCompletionText, startCompletion } from "./codemirror";
import type { Completion, CompletionContext, CompletionResult, EditorState, Extension, SyntaxNode } from "./codemirror";
import type { FormSchema, Path } from "./schema";
import { below, containersOf, entriesOf, keyOf, pathOf, questionOf, stringOf, topOf, valueIn } from "./tree";

export const schemaHelp = (schema: FormSchema): Extension => [
  autocompletion({ override: [(context) => complete(schema, context)], icons: false, interactionDelay: 0 }),
  hoverTooltip(({ state }, at, side) => {
    const node = topOf(state).resolveInner(at, side);
    const text = helpFor(schema, state, node);
    const dom = Object.assign(document.createElement("div"), { className: "help", textContent: text });
    return text ? { pos: node.from, end: node.to, above: true, create: () => ({ dom }) } : null;
  }),
];

function helpFor(schema: FormSchema, state: EditorState, node: SyntaxNode): string {
  const [word, property] = [stringOf(state, node), node.parent];
  if (word === undefined || property?.name != "Property") return "";
  const path = below(pathOf(state, property.parent!), keyOf(state, property) ?? "");
  if (node.name == "PropertyName") return schema.help(path);
  return schema.is(path, "kindName") ? schema.kindHelp(word) : "";
}

/** The word at the caret. from and to take in its quotes, and start is where its letters begin. */
interface Word {
  from: number;
  start: number;
  to: number;
}

/** Read from the line, because the tree has no node for a word that lacks a quote. */
function wordAt(state: EditorState, at: number): Word {
  const line = state.doc.lineAt(at);
  for (const { 0: text, 1: closed, index } of line.text.matchAll(/"(?:[^"\\]|\\.)*(")?|[\w$]+/g)) {
    const [from, to, quoted] = [line.from + index, line.from + index + text.length, text.startsWith('"')];
    if (from >= at) break;
    if (at > to || (at == to && closed)) continue;
    // A quote that is still open seems to close at the next word's, and must not swallow what lies between.
    const whole = !quoted || (closed && !/[,:{}[\]]\s*"$/.test(state.sliceDoc(at, to)));
    return { from, start: quoted ? from + 1 : from, to: whole ? to : at };
  }
  return { from: at, start: at, to: at };
}

function complete(schema: FormSchema, context: CompletionContext): CompletionResult | null {
  const word = wordAt(context.state, context.pos);
  if (word.from == context.pos && !context.explicit) return null;
  const before = context.state.sliceDoc(0, word.from).trimEnd();
  const after = context.state.sliceDoc(word.to).trimStart();
  const key = /"([^"]*)"\s*:$/.exec(before.slice(-200))?.[1];

  // Half a word would have the parser misread the next one, so it reads a text with a whole stand-in.
  const containerIn = (state: EditorState): SyntaxNode | undefined =>
    containersOf(topOf(state).resolveInner(before.length, -1)).at(-1);
  const isKey = key === undefined && containerIn(context.state)?.name == "Object";
  const standIn = (isKey && !after.startsWith(":") ? '"":0' : '""') + (after.startsWith('"') ? "," : "");
  const { state } = context.state.update({ changes: { from: word.from, to: word.to, insert: standIn } });
  const container = containerIn(state);
  if (!container || !"{[,:".includes(before.at(-1)!)) return null;
  const path = pathOf(state, container);
  return {
    from: word.start,
    options: isKey
      ? keys(schema, state, container, path, word, after)
      : values(schema, state, container, below(path, key), word),
  };
}

function keys(
  schema: FormSchema,
  state: EditorState,
  object: SyntaxNode,
  path: Path,
  word: Word,
  after: string,
): Completion[] {
  const taken = object.getChildren("Property").map((property) => keyOf(state, property));
  return schema
    .keys(path)
    .filter(({ name }) => !taken.includes(name))
    .map(({ name, required, ofKind }) => {
      const value = below(path, name);
      const [opening = "", closing = ""] =
        { string: '""', array: "[]", object: "{}" }[schema.types(value)[0] ?? ""] ?? "";
      return {
        label: name,
        detail: required ? "required" : "",
        boost: required ? 2 : Number(ofKind),
        info: schema.help(value),
        apply(view) {
          const renames = after.startsWith(":");
          const head = JSON.stringify(name) + (renames ? "" : `: ${opening}`);
          const tail = renames ? "" : closing + (after.startsWith('"') ? "," : "");
          view.dispatch({
            changes: { from: word.from, to: word.to, insert: head + tail },
            selection: { anchor: word.from + head.length },
            userEvent: "input.complete",
          });
          if (!renames) startCompletion(view);
        },
      };
    });
}

function values(schema: FormSchema, state: EditorState, container: SyntaxNode, path: Path, word: Word): Completion[] {
  const offered = schema.is(path, "optionName") ? optionsOf(state, questionOf(container)) : schema.values(path);
  const areKinds = schema.is(path, "kindName");
  return offered.map((value) => ({
    label: String(value),
    info: areKinds ? schema.kindHelp(String(value)) : "",
    apply(view) {
      view.dispatch(insertCompletionText(view.state, JSON.stringify(value), word.from, word.to));
    },
  }));
}

function optionsOf(state: EditorState, question: SyntaxNode | undefined): string[] {
  const list = valueIn(state, question, "options");
  const labels = [
    ...entriesOf(list, "String"),
    ...entriesOf(list, "Object").map((option) => valueIn(state, option, "value") ?? valueIn(state, option, "label")),
  ];
  return labels.flatMap((label) => stringOf(state, label) ?? []).filter(Boolean);
}
