// The lines of a file that a diff leaves out, fetched on request.
// They take no comment, since they are not under review.

import { reasonOf } from "../element/reason";
import { inOrder } from "../inbox/parts";
import { button, icon, linesOf, make, named } from "./parts";
import { hunkAt, noteIndent } from "./rows";
import type { DiffFile, FetchLines, Reading } from "./types";

/** How many lines one press shows. */
const step = 20;

/** Lines of the new file that do not show. */
interface Gap {
  from: number;
  /** Infinity, until the file's end is known. */
  to: number;
  /** What to add to a line's number for that in the old file. */
  shift: number;
}

export function offerContext(reading: Reading, file: DiffFile, fetchLines: FetchLines): void {
  const lines = linesOf(file.listing);
  let [from, shift] = [1, 0];
  for (const line of lines) {
    const hunk = hunkAt(line);
    if (!hunk) continue;
    const gap = { from, to: hunk.start - 1, shift: hunk.oldStart - hunk.start };
    if (gap.from <= gap.to) line.before(opener(reading, file, gap, fetchLines));
    from = hunk.start + hunk.count;
    shift = hunk.oldStart + hunk.oldCount - from;
  }
  // git ends a hunk with three kept lines, unless the file ends first.
  const goesOn = from > 1 && !lines.slice(-3).some((line) => line.matches(".af-added,.af-removed,.af-aside"));
  if (goesOn) lines[0]!.parentElement!.append(opener(reading, file, { from, to: Infinity, shift }, fetchLines));
}

function opener({ say }: Reading, file: DiffFile, gap: Gap, fetchLines: FetchLines): HTMLElement {
  const row = make("p", "af-gap");
  const failure = Object.assign(make("span", "af-failure"), { role: "alert" });

  const lineOf = (text: string, number: number): HTMLElement => {
    const line = make("div", "af-context", inOrder(` ${text}`));
    Object.assign(line.dataset, { afLineNumber: number, afOldNumber: number + gap.shift });
    noteIndent(line);
    return line;
  };
  const show = async (from: number, to: number): Promise<void> => {
    const { lines, total } = await fetchLines(file.path, from, to);
    const drawn = lines.map((text, i) => lineOf(text, from + i));
    if (from == gap.from) {
      row.before(...drawn);
      gap.from += drawn.length; // One call gives only so many.
    } else {
      row.after(...drawn);
      gap.to = from - 1;
    }
    gap.to = Math.min(gap.to, total);
    widenGutter(row.parentElement!, from + drawn.length);
    file.listing.dispatchEvent(new Event("af-lines", { bubbles: true }));
    if (gap.from <= gap.to) {
      relabel();
      return;
    }
    const nearest = drawn[0] ?? file.name;
    if (drawn[0]) nearest.tabIndex = -1;
    nearest.focus({ preventScroll: true });
    row.remove();
  };
  const ask = (from: number, to: number): void => {
    if (row.ariaBusy) return;
    row.ariaBusy = "true";
    failure.remove();
    show(from, to)
      .catch((error: unknown) => {
        failure.textContent = say("reading.context.failed", { reason: reasonOf(error) });
        row.append(failure);
      })
      .finally(() => (row.ariaBusy = null));
  };

  const below = named(button(() => {
    ask(gap.from, Math.min(gap.from + step - 1, gap.to));
  }, icon("down")), say("reading.context.below"));
  const above = named(button(() => {
    ask(Math.max(gap.to - step + 1, gap.from), gap.to);
  }, icon("up")), say("reading.context.above"));
  const all = button(() => {
    ask(gap.from, gap.to);
  });
  const [isFirst, isLast] = [gap.from == 1, gap.to == Infinity];
  if (isLast) below.append(say("reading.context.below"));
  const relabel = (): void => {
    all.hidden = gap.to == Infinity;
    all.textContent = say("reading.context.all", { n: `${gap.to - gap.from + 1}` });
  };
  relabel();
  row.append(...(isFirst ? [] : [below]), ...(isLast ? [] : [above]), all);
  return row;
}

function widenGutter(lines: HTMLElement, number: number): void {
  const digits = Math.max(+lines.style.getPropertyValue("--digits"), `${number}`.length);
  lines.style.setProperty("--digits", `${digits}`);
}
