// Finds its way in the editor's syntax tree, whose JSON is seldom whole while someone types.

import { ensureSyntaxTree, syntaxTree, type EditorState, type SyntaxNode } from "./codemirror";
import type { Path, Step } from "./schema";

/** The tree of all the text: a question's type may come after the caret. */
export const topOf = (state: EditorState): SyntaxNode =>
  (ensureSyntaxTree(state, state.doc.length, 200) ?? syntaxTree(state)).topNode;

/** What a string or a key spells, or undefined for any other node. */
export function stringOf(state: EditorState, node: SyntaxNode | null | undefined): string | undefined {
  if (node?.name != "String" && node?.name != "PropertyName") return undefined;
  try {
    return JSON.parse(state.sliceDoc(node.from, node.to)) as string;
  } catch {
    return undefined;
  }
}

export const keyOf = (state: EditorState, property: SyntaxNode): string | undefined =>
  stringOf(state, property.firstChild);

/** The value of one of an object's keys. */
export const valueIn = (
  state: EditorState,
  object: SyntaxNode | null | undefined,
  key: string,
): SyntaxNode | undefined =>
  object
    ?.getChildren("Property")
    .find((property) => keyOf(state, property) == key)
    ?.getChild(":")?.nextSibling ?? undefined;

/** The objects and lists in which a node stands, the outermost first. It may be the last itself. */
export function containersOf(node: SyntaxNode | null): SyntaxNode[] {
  return node ? [...containersOf(node.parent), ...(node.name == "Object" || node.name == "Array" ? [node] : [])] : [];
}

/** The question in which a node stands: an object, in a list, in the form. */
export const questionOf = (node: SyntaxNode): SyntaxNode | undefined => containersOf(node)[2];

/** The path of an object or a list. */
export function pathOf(state: EditorState, container: SyntaxNode): Path {
  const steps = containersOf(container)
    .slice(1)
    .map(({ parent }): Step => ({ key: parent!.name == "Property" ? (keyOf(state, parent!) ?? "") : undefined }));
  return { steps, kind: stringOf(state, valueIn(state, questionOf(container), "type")) };
}

export const below = (path: Path, key?: string): Path => ({ ...path, steps: [...path.steps, { key }] });

export const entriesOf = (list: SyntaxNode | undefined, name: "Object" | "String"): SyntaxNode[] =>
  list?.name == "Array" ? list.getChildren(name) : [];

export function questionList(state: EditorState): SyntaxNode | undefined {
  const form = topOf(state).getChild("Object");
  return [valueIn(state, form, "fields"), valueIn(state, form, "questions")].find((list) => list?.name == "Array");
}
