// Syntax colour for the code on a card, a few lines at a time as they near the screen.

import { onNearing } from "../inbox/nearing";
import { address } from "../inbox/server";
import { workerAt } from "../inbox/worker";
import { paint } from "./paint";
import { linesIn, runsIn, type Run } from "./runs";
import { plain, toneStyles, type Code, type Tones } from "./tones";

/** Watching every line of a long file would slow each frame, so two are watched for this many. */
const linesInPiece = 24;
/** A longer line is minified, and would take thousands of elements. */
const longestLine = 2000;

const highlight = workerAt<Code, Tones>(address("colour.js"));
const styles = new CSSStyleSheet();
styles.replaceSync(toneStyles);

export function addColour(root: ShadowRoot, listings: Element[]): void {
  root.adoptedStyleSheets.push(styles);
  const observer = onNearing(follow);
  for (const listing of listings) observer.observe(listing);
}

const isShown = (line: Element): boolean => line.checkVisibility();

async function tonesOf({ names, lines, margin }: Run): Promise<string[]> {
  const text = lines.map((line) => line.textContent.slice(margin)).join("\n");
  const tones = await highlight({ names, text });
  return tones ? tones.split("\n").map((line) => plain.repeat(margin) + line) : [];
}

/** Colours a listing's lines as they come near, whatever is folded, hidden or added later. */
function follow(listing: Element): void {
  let runs = runsIn(listing);
  const asked = new WeakMap<Run, Promise<string[]>>();
  const done = new WeakSet<Element>();
  /** By the lines that are watched for each. */
  const pieces = new Map<Element, Element[]>();

  const colour = async (line: Element): Promise<void> => {
    if (done.has(line)) return;
    done.add(line);
    const [run, place] = runs.get(line)!;
    if (!asked.has(run)) asked.set(run, tonesOf(run));
    const tones = (await asked.get(run)!)[place];
    if (tones && tones.length <= longestLine) paint(line, tones);
  };
  const observer = onNearing((watched) => {
    for (const line of pieces.get(watched) ?? []) void colour(line);
  });
  const watch = (): void => {
    observer.disconnect();
    pieces.clear();
    for (const piece of piecesOf(linesIn(listing).filter((line) => runs.has(line) && !done.has(line)))) {
      for (const end of [piece.find(isShown), piece.findLast(isShown)]) {
        if (!end) continue;
        pieces.set(end, piece);
        observer.observe(end);
      }
    }
  };

  new ResizeObserver(watch).observe(listing);
  listing.addEventListener("af-lines", () => {
    runs = runsIn(listing);
    watch();
  });
}

/**
 * Each line of a piece is near one of its ends. Where the sides are apart, added lines
 * start level with the first removed one, so they never follow a piece of removed ones.
 */
function piecesOf(lines: Element[]): Element[][] {
  const pieces: Element[][] = [];
  for (const line of lines) {
    const piece = pieces.at(-1);
    const changesSide = piece?.[0]!.classList.contains("af-removed") && line.classList.contains("af-added");
    if (piece && !changesSide && piece.length < linesInPiece) piece.push(line);
    else pieces.push([line]);
  }
  return pieces;
}
