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
  spanOf: (comment: Pick<Comment, "line" | "end_line">) => Span;
  linesOf: (span: Span) => Pick<Comment, "line" | "end_line">;
  /** Goes from one place towards another, and stops where the file or the document does. */
  reach: (from: number, to: number) => number;
  /** Names a span for the person, as "Comment on line 12 of main.go". */
  titleOf: (span: Span) => string;
  /** Returns a function that puts an attribute on the parts in some spans, and on no others. */
  painter: (attribute: string) => (spans: Span[]) => void;
  /** The sentence that counts comments. */
  tally: string;
}

type Sentences = [title: string, line: string, lines: string, inFile: string, removed: string, tally: string];

export const fill = (sentence: string, values: Record<string, string | number>): string =>
  sentence.replace(/{(\w+)}/g, (_, name: string) => `${values[name]!}`);

export function linesIn(form: Form, review: HTMLElement): Lines {
  const [title, line, lines, inFile, removed, tally] = dataOf<Sentences>(review, "data-af-review");
  const parts = form.all("[data-af-line]", review);
  const places = new Map<unknown, number>(parts.map((part, i) => [part, i]));
  const bounds = parts.map((part) => part.getAttribute("data-af-line")!.split("-").map(Number));
  const linesOf: Lines["linesOf"] = ([first, last]) => ({ line: bounds[first]![0]!, end_line: bounds[last]!.at(-1)! });
  const name = (from: number, end: number): string => fill(from == end ? line : lines, { line: from, end });
  const fileAt = (place: number): Element | null => parts[place]!.closest("details");
  const numberOf = (part?: Element): number => Number(part?.getAttribute("data-af-line-number"));

  /** In a file the numbers are the new file's, or else the old one's. One of each would name other lines. */
  const nameInFile = ([first, last]: Span, path: string): string => {
    const numbered = parts.slice(first, last + 1).filter(numberOf);
    const staying = numbered.filter((part) => !part.matches(".af-removed"));
    const named = staying[0] ? staying : numbered;
    if (!named[0]) return path;
    const place = fill(inFile, { place: name(numberOf(named[0]), numberOf(named.at(-1))), path });
    return staying[0] ? place : fill(removed, { place });
  };

  return {
    parts,
    tally,
    linesOf,
    placeOf: (target) => places.get((target as Element).closest("[data-af-line]")) ?? -1,
    reach(from, to) {
      const by = Math.sign(to - from);
      let place = from;
      while (place != to && parts[place + by] && fileAt(place + by) == fileAt(from)) place += by;
      return place;
    },
    spanOf(comment) {
      const last = Math.max(0, bounds.findLastIndex(([from]) => from! <= comment.end_line));
      const first = bounds.findIndex((each) => each.at(-1)! >= comment.line);
      return [first < 0 ? last : Math.min(first, last), last];
    },
    titleOf(span) {
      const file = fileAt(span[0]);
      const source = linesOf(span);
      const path = file == fileAt(span[1]) && file?.querySelector("b")!.textContent;
      return fill(title, { place: path ? nameInFile(span, path) : name(source.line, source.end_line) });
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
