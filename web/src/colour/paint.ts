// Puts tones on a line. It only splits text and wraps it, so the line's text and its other marks stay as they are.

import { attempt } from "../form/dom";
import { classOf, plain } from "./tones";

/** A hidden character, as package content spells it. It must not fade into a comment. */
const speltOut = /‹U\+[0-9A-F]+›/g;

/** tones has a letter for each code unit of the line. */
export function paint(line: Element, tones: string): void {
  if (holdsEndOfSelection(line)) {
    const again = (): void => {
      paint(line, tones);
    };
    document.addEventListener("selectionchange", again, { once: true });
    return;
  }
  let wanted = tones;
  for (const { index, 0: { length } } of line.textContent.matchAll(speltOut)) {
    wanted = wanted.slice(0, index) + plain.repeat(length) + wanted.slice(index + length);
  }
  let at = 0;
  for (const node of textsIn(line)) {
    const runs = wanted.slice(at, at + node.length).match(/(.)\1*/g) ?? [];
    at += node.length;
    let rest = node;
    for (const run of runs) {
      const piece = rest;
      if (run.length < piece.length) rest = piece.splitText(run.length);
      if (!run.startsWith(plain)) wrap(piece, run[0]!);
    }
  }
}

function wrap(text: Text, tone: string): void {
  const span = document.createElement("span");
  span.className = classOf(tone);
  text.replaceWith(span);
  span.append(text);
}

const textsIn = (node: Node): Text[] => (node instanceof Text ? [node] : [...node.childNodes].flatMap(textsIn));

/** Wrapping moves text, and a selection that begins or ends in it would lose its place. */
function holdsEndOfSelection(line: Element): boolean {
  let ranges: StaticRange[] = [];
  attempt(() => (ranges = getSelection()!.getComposedRanges({ shadowRoots: [line.getRootNode() as ShadowRoot] })));
  return ranges.some((range) => line.contains(range.startContainer) || line.contains(range.endContainer));
}
