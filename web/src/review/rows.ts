// A file's lines in rows: each removed line beside the added one that it has become.

import { markRevisions } from "./marks";
import { linesOf } from "./parts";

/** A line that wraps goes on under its own start. The indent is in whole tabs, which keeps tabs in step. */
export function noteIndent(line: HTMLElement): void {
  const columns = /^.([\t ]*)/.exec(line.textContent)?.[1]!.replaceAll("\t", "    ").length;
  if (columns) line.style.setProperty("--af-indent", `${Math.ceil(columns / 4) * 4}ch`);
}

/** Gives each line its row as a CSS order, which only a split view heeds, and marks the changed words. */
export function pairLines(listing: Element): void {
  let row = 0;
  let [removed, added]: [HTMLElement[], HTMLElement[]] = [[], []];
  const addRow = (...lines: (HTMLElement | undefined)[]): void => {
    row += 2; // What stands below a row comes between.
    for (const line of lines) line?.style.setProperty("order", `${row}`);
  };
  const endRun = (): void => {
    const pairs = removed[0] && added[0] ? markRevisions(removed, added) : [];
    let [i, j] = [0, 0];
    for (const [nextRemoved, nextAdded] of [...pairs, [removed.length, added.length] as const]) {
      while (i < nextRemoved || j < nextAdded) {
        addRow(i < nextRemoved ? removed[i++] : undefined, j < nextAdded ? added[j++] : undefined);
      }
      addRow(removed[i++], added[j++]);
    }
    [removed, added] = [[], []];
  };

  for (const line of linesOf(listing)) {
    noteIndent(line);
    if (line.matches(".af-added")) {
      added.push(line);
    } else if (line.matches(".af-removed")) {
      if (added[0]) endRun();
      removed.push(line);
    } else {
      if (removed[0] ?? added[0]) endRun();
      addRow(line);
    }
  }
  endRun();
}

/** Where a hunk begins in the old file and the new, and how many lines it has in each. */
export interface Hunk {
  oldStart: number;
  oldCount: number;
  start: number;
  count: number;
}

export function hunkAt(line: Element): Hunk | undefined {
  const heading = line.matches(".af-aside") && /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/.exec(line.textContent);
  if (!heading) return undefined;
  const [oldCount, count] = [+(heading[2] ?? 1), +(heading[4] ?? 1)];
  // With no lines on a side, the heading names the line before.
  return { oldStart: +heading[1]! + +!oldCount, oldCount, start: +heading[3]! + +!count, count };
}
