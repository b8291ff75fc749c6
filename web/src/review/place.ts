// Where the person is in the document, and taking them elsewhere.

import { unhide } from "./gaps";
import type { DiffFile, Reading } from "./types";

/** So much of the top of the window is taken by a file's name, or is as good as scrolled by. */
const topEdge = 48;

const reachesView = (element: Element): boolean => element.getBoundingClientRect().bottom > topEdge;

export function isInView(element: Element): boolean {
  const { top, height } = element.getBoundingClientRect();
  return height > 0 && top + height > 0 && top < innerHeight;
}

/** The first line or block in view. It asks for the layout of one file at most. */
export function firstInView({ page }: Reading): Element {
  const block = [...page.children].find(reachesView) ?? page.lastElementChild!;
  if (block.getBoundingClientRect().top >= 0 || block.querySelector("details:not([open])")) return block;
  return [...block.querySelectorAll("[data-af-line]")].find(reachesView) ?? block;
}

export const fileOf = ({ files }: Reading, element: Element): DiffFile | undefined =>
  files.find(({ frame }) => frame.contains(element));

const [holdFrames, ownMoves] = [12, ["wheel", "touchstart", "pointerdown", "keydown"]];
let holding: AbortController | undefined;

/** Keeps an element in view for a moment, while the files around it are laid out and take their true heights. */
export function hold(element: Element, block: "start" | "center"): void {
  holding?.abort();
  const { signal } = (holding = new AbortController());
  const release = holding.abort.bind(holding, undefined);
  for (const type of ownMoves) addEventListener(type, release, { capture: true, passive: true, signal });
  let height = document.documentElement.scrollHeight;
  let frames = holdFrames;
  const check = (): void => {
    if (signal.aborted) return;
    const before = height;
    height = document.documentElement.scrollHeight;
    if (height != before) element.scrollIntoView({ block });
    if (frames--) requestAnimationFrame(check);
    else release();
  };
  requestAnimationFrame(check);
}

export function scrollTo(element: Element, block: "start" | "center" = "start"): void {
  element.scrollIntoView({ block });
  hold(element, block);
}

/** Changes the layout, and keeps the same lines in view. */
export function keepingPlace(reading: Reading, change: () => void): void {
  const place = reading.page.getBoundingClientRect().top < 0 ? firstInView(reading) : undefined;
  change();
  if (place) scrollTo(place.closest("details:not([open])") ?? place);
}

/** Opens whatever keeps an element out of sight. */
export function reveal(element: Element): void {
  unhide(element);
  element.closest("details")?.setAttribute("open", "");
}

/** Brings a file or a heading to the top, with the focus. */
export function goToSection(reading: Reading, section: HTMLElement): void {
  const file = fileOf(reading, section);
  reveal(section);
  if (file) file.name.focus({ preventScroll: true });
  else reading.goTo(reading.lines.placeOf(section));
  scrollTo(section);
}
