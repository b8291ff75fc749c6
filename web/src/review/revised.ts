// Marks what has changed since the last round, and draws what stood there before.

import { inOrder } from "../inbox/parts";
import { changedWords, revisions, type Stretch } from "./likeness";
import { mark } from "./marks";
import { make } from "./parts";
import { fileOf } from "./place";
import type { Gone, Reading, Round } from "./types";

const from = (first: number, last: number): number[] => Array.from({ length: last - first + 1 }, (_, i) => first + i);

export function markRevised(reading: Reading, round: Round): void {
  const { lines, source } = reading;
  const changed = new Set(round.changed);
  const numbersAt = (place: number): number[] => {
    const { line, end_line } = lines.linesOf([place, place]);
    return from(line, end_line);
  };
  const placeAt = (line: number): number => lines.spanOf({ line, end_line: line })[1];
  const textAt = (line: number): string => {
    const place = placeAt(line);
    return source[line] ?? (numbersAt(place).join() == `${line}` ? lines.parts[place]!.textContent : "");
  };

  /** For each changed line that is the revision of an old one, that old one. */
  const was = new Map<number, string>();
  for (const gone of round.gone) {
    const count = gone.after ? 0 : from(gone.line, gone.line + 2 * gone.lines.length).findIndex((n) => !changed.has(n));
    const numbers = from(gone.line, gone.line + (count < 0 ? 2 * gone.lines.length : count) - 1);
    const texts = gone.lines.filter((text) => text.trim());
    const drawn = texts.map((text) => make("span", "", inOrder(text)));
    for (const [i, j] of revisions(texts, numbers.map(textAt))) {
      was.set(numbers[j]!, texts[i]!);
      mark(drawn[i]!, changedWords(texts[i]!, textAt(numbers[j]!))[0]);
    }
    if (drawn[0]) putFormer(reading, gone, drawn);
  }

  lines.parts.forEach((part, place) => {
    const numbers = numbersAt(place);
    if (!numbers.some((n) => changed.has(n))) return;
    part.classList.add("af-revised");
    if (!numbers.some((n) => was.has(n))) return;
    const before = numbers.map((n) => (changed.has(n) ? was.get(n) : textAt(n))).join(" ");
    // In a diff, plain marks already show how a line differs from the removed one.
    const className = fileOf(reading, part) ? "af-since" : "";
    for (const text of part.matches("tr") ? part.children : [part]) {
      mark(text, wordsAdded(before, text.textContent), 0, className);
    }
  });

  // A change may be on a line that only the source shows, such as a link's definition.
  const drawn = new Set(lines.parts.flatMap((_, place) => numbersAt(place)));
  for (const line of round.changed) {
    if (!drawn.has(line) && source[line]?.trim()) lines.parts[placeAt(line)]?.classList.add("af-revised");
  }
}

/** Takes Markdown and what it is drawn as, so that spaces and boxes to tick differ for no reason. */
const wordsAdded = (before: string, after: string): Stretch[] =>
  changedWords(before, after)[1].filter(([start, end]) => /[^\s☐☑]/.test(after.slice(start, end)));

function putFormer({ lines, say }: Reading, gone: Gone, drawn: HTMLElement[]): void {
  const [first, last] = lines.spanOf({ line: gone.line, end_line: gone.line });
  const isPast = lines.linesOf([last, last]).end_line < gone.line;
  const part = lines.parts[gone.after || isPast ? last : first];
  if (!part) return;
  const former = make("del", "af-former", make("small", "", say("reading.round.before")), ...drawn);
  former.classList.toggle("af-new-side", gone.lines.every((line) => line.startsWith("+")));
  let [neighbour, holder]: [Element, Element] = [part, former];
  if (part instanceof HTMLTableRowElement) {
    holder = make("tr", "", Object.assign(make("td", "", former), { colSpan: part.cells.length }));
  } else if (part.matches("li>:first-child") && !gone.after && !isPast) {
    [neighbour, holder] = [part.parentElement!, make("li", "af-unlisted", former)];
  }
  if (gone.after || isPast) neighbour.after(holder);
  else neighbour.before(holder);
}
