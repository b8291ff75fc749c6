// The old file beside the new. The lines stay in their order, and a grid puts them in two columns.
// A kept line gets a twin for the old side, which is there only to be seen.

import { linesOf, make } from "./parts";
import { hunkAt } from "./rows";

const isLine = (element: Element): boolean => element.matches("div:not(.af-comment)");

/** Whether a file has two sides to show. */
export const hasSides = (listing: Element): boolean =>
  !!listing.querySelector(".af-lines>div:not(.af-added,.af-aside,.af-comment)") &&
  !!listing.querySelector(".af-lines>div:not(.af-removed,.af-aside,.af-comment)");

/** The order that puts the last round's text just above the line that it has become. */
function aboveRevision(element: Element): number | undefined {
  if (!element.matches(".af-former")) return undefined;
  const next = element.nextElementSibling;
  return next?.matches(".af-revised") ? +(next as HTMLElement).style.order - 1 : undefined;
}

/** Takes a file whose lines are paired. Returns a function that joins its sides again. */
export function split(listing: Element): () => void {
  const grid = listing.querySelector(".af-lines")!;
  const twins = new Map<Element, HTMLElement>();

  const copy = (line: HTMLElement): void => {
    const twin = twins.get(line);
    if (!twin) return;
    twin.replaceChildren(...line.cloneNode(true).childNodes);
    twin.hidden = line.hidden;
  };
  const addTwins = (): void => {
    let old = 0;
    for (const line of linesOf(listing)) {
      old = hunkAt(line)?.oldStart ?? old;
      if (line.matches(".af-added,.af-aside")) continue;
      const number = line.dataset.afOldNumber ?? (old ? `${old++}` : "");
      if (twins.has(line) || line.matches(".af-removed")) continue;
      const twin = Object.assign(make("span", "af-twin"), { ariaHidden: "true" });
      twin.dataset.afLineNumber = number;
      twin.style.cssText = line.style.cssText;
      twins.set(line, twin);
      copy(line);
      line.before(twin);
    }
  };
  /** What has no row of its own, such as a comment, goes below that of the line before it. */
  const placeTheRest = (): void => {
    let row = 0;
    for (const child of grid.children as Iterable<HTMLElement>) {
      const line = child.matches(".af-twin") ? (child.nextElementSibling as HTMLElement) : child;
      const hasRow = isLine(line) && !line.matches(".af-context");
      if (hasRow) row = +line.style.order;
      const order = `${hasRow ? row : (aboveRevision(child) ?? row + 1)}`;
      if (child.style.order != order) child.style.order = order;
    }
  };

  const observer = new MutationObserver((records) => {
    const targets = new Set(records.map(({ target }) => (target as Element).closest<HTMLElement>(".af-lines>*")));
    for (const line of targets) if (line) copy(line);
    if (targets.has(null)) {
      addTwins();
      placeTheRest();
    }
    observer.takeRecords();
  });
  addTwins();
  placeTheRest();
  grid.classList.add("af-split");
  observer.observe(grid, { childList: true, subtree: true, attributeFilter: ["hidden"] });

  return () => {
    observer.disconnect();
    grid.classList.remove("af-split");
    for (const twin of twins.values()) twin.remove();
  };
}
