// Marks the words that have changed, in a text that has become another.

import { changedWords, revisions, type Stretch } from "./likeness";
import { make } from "./parts";

/**
 * The stretches count from a place in the element's text. It only splits and wraps text nodes,
 * so that syntax colour may come before it or after.
 */
export function mark(element: Element, stretches: Stretch[], from = 0, className = ""): void {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  let at = -from;
  for (const node of nodes) {
    const offset = at;
    at += node.length;
    // From the end, so that the node keeps its start.
    for (const [start, end] of stretches.toReversed()) {
      if (end <= offset || start >= at) continue;
      if (end < at) node.splitText(end - offset);
      const words = start > offset ? node.splitText(start - offset) : node;
      const wrapper = make("mark", className);
      words.replaceWith(wrapper);
      wrapper.append(words);
    }
  }
}

/** Finds which lines of a diff have become which, and marks their changed words. Gives their places. */
export function markRevisions(removed: Element[], added: Element[]): [number, number][] {
  const codeOf = (line: Element): string => line.textContent.slice(1);
  const pairs = revisions(removed.map(codeOf), added.map(codeOf));
  for (const [i, j] of pairs) {
    const [gone, come] = changedWords(codeOf(removed[i]!), codeOf(added[j]!));
    mark(removed[i]!, gone, 1);
    mark(added[j]!, come, 1);
  }
  return pairs;
}
