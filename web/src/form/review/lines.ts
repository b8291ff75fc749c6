// The parts of a reviewed document that can take a comment: its blocks, and its lines of code.

import { dataOf } from "../dom";
import type { Comment } from "../draft";
import type { Form } from "../types";

/** From one part to another, by their places in the document. */
export type Span = [first: number, last: number];

export interface Lines {
  parts: HTMLElement[];
  /** The place of the part that an event's target lies in, or -1. */
  placeOf: (target: EventTarget | null) => number;
  /** A comment from another face may begin or end within a part, or between two. */
  spanOf: (comment: Comment) => Span;
  linesOf: (span: Span) => Omit<Comment, "text">;
  /** Names a span for the person, as "Comment on line 12 of main.go". */
  titleOf: (span: Span) => string;
  /** Returns a function that puts an attribute on the parts in some spans, and on no others. */
  painter: (attribute: string) => (spans: Span[]) => void;
  /** The sentence that counts comments. */
  tally: string;
}

export const fill = (sentence: string, values: Record<string, string | number>): string =>
  sentence.replace(/{(\w+)}/g, (_, name: string) => `${values[name]!}`);

export function linesIn(form: Form, review: HTMLElement): Lines {
  const [title, line, lines, inFile, tally] = dataOf<[string, string, string, string, string]>(review, "data-af-review");
  const parts = form.all("[data-af-line]", review);
  const places = new Map<unknown, number>(parts.map((part, i) => [part, i]));
  const bounds = parts.map((part) => part.getAttribute("data-af-line")!.split("-").map(Number));
  const linesOf: Lines["linesOf"] = ([first, last]) => ({ line: bounds[first]![0]!, end_line: bounds[last]!.at(-1)! });
  const name = (from: string | number, end: string | number): string => fill(from == end ? line : lines, { line: from, end });

  return {
    parts,
    tally,
    linesOf,
    placeOf: (target) => places.get((target as Element).closest("[data-af-line]")) ?? -1,
    spanOf(comment) {
      const last = Math.max(0, bounds.findLastIndex(([from]) => from! <= comment.end_line));
      const first = bounds.findIndex((each) => each.at(-1)! >= comment.line);
      return [first < 0 ? last : Math.min(first, last), last];
    },
    titleOf(span) {
      // In a diff, the numbers that the person sees are those of the file.
      const ends = span.map((at) => parts[at]!);
      const [file, lastFile] = ends.map((part) => part.closest("details"));
      const [from, end] = ends.map((part) => part.getAttribute("data-af-line-number"));
      const source = linesOf(span);
      const shown = from && end && file == lastFile && name(Math.min(+from, +end), Math.max(+from, +end));
      const path = file?.querySelector("b")!.textContent;
      return fill(title, { place: shown && path ? fill(inFile, { place: shown, path }) : (shown || path) ?? name(source.line, source.end_line) });
    },
    painter(attribute) {
      let painted: HTMLElement[] = [];
      return (spans) => {
        for (const part of painted) part.removeAttribute(attribute);
        painted = spans.flatMap(([first, last]) => parts.slice(first, last + 1));
        for (const part of painted) part.setAttribute(attribute, "");
      };
    },
  };
}
