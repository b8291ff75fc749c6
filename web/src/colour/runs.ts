// Reads a listing as runs of lines that follow each other in a file, since a comment or a string may span several.

import { dataOf } from "../form/dom";

export interface Run {
  /** What its language may be called, with the likeliest first. */
  names: string[];
  lines: Element[];
  /** How many characters stand before each line's code: in a diff, its sign. */
  margin: number;
}

/** The lines of a listing, without the comments among them. */
export const linesIn = (listing: Element): Element[] => [
  ...listing.querySelectorAll(".af-lines > div:not(.af-comment)"),
];

/** A fence's info, or a file's name. */
export const labelOf = (listing: Element): string => listing.querySelector(":scope > small")?.textContent ?? "";

/** For "src/app.test.ts", "Makefile" or "go {1,3}": the ending, and then the first word of the name. */
function namesIn(label: string): string[] {
  const name = label.toLowerCase().replace(/.*\//, "");
  return [/\.(\w+)$/.exec(name)?.[1], /^[\w+#-]+(?=$|[\s,:{])/.exec(name)?.[0]].filter((each) => each !== undefined);
}

/** Gives each line of code its run and its place there. A kept line is on both sides, and takes the new one. */
export function runsIn(listing: Element): Map<Element, [run: Run, place: number]> {
  const lines = linesIn(listing);
  const runs = listing.hasAttribute("data-af-file")
    ? sidesOf(lines, dataOf<[string, string]>(listing, "data-af-file"))
    : [{ names: namesIn(labelOf(listing)), lines, margin: 0 }];
  const named = runs.filter((run) => run.names.length);
  return new Map(named.flatMap((run) => run.lines.map((line, place) => [line, [run, place]])));
}

/** The old side and then the new side of each hunk. */
function sidesOf(lines: Element[], [path, oldPath]: [string, string]): Run[] {
  const hunks: Element[][] = [[]];
  for (const line of lines) {
    if (!line.classList.contains("af-aside")) hunks.at(-1)!.push(line);
    else if (line.textContent.startsWith("@@")) hunks.push([]);
  }
  const side = (hunk: Element[], name: string, without: string): Run => ({
    names: namesIn(name),
    lines: hunk.filter((line) => !line.classList.contains(without)),
    margin: 1,
  });
  return hunks.flatMap((hunk) => [side(hunk, oldPath || path, "af-added"), side(hunk, path || oldPath, "af-removed")]);
}
