// Runs of blocks or lines that are put away behind a button.

import { button, make } from "./parts";

const openers = new WeakMap<Element, () => void>();

/** Hides some neighbours. Returns a function that shows them again, as their button does. */
export function hideRun(run: HTMLElement[], label: string): () => void {
  const open = (): void => {
    gap.remove();
    for (const element of run) {
      element.hidden = false;
      openers.delete(element);
    }
  };
  const gap = make("p", "af-gap", button(() => {
    open();
    const first = run[0]!.querySelector("summary") ?? run[0]!;
    if (!first.matches("summary,[tabindex]")) first.tabIndex = -1;
    first.focus({ preventScroll: true });
  }, label));
  // After the run, it never parts a line from its twin in a split view.
  run.at(-1)!.after(gap);
  for (const element of run) {
    element.hidden = true;
    openers.set(element, open);
  }
  return open;
}

/** Opens the runs that an element is in. */
export function unhide(element: Element | null): void {
  for (; element; element = element.parentElement) openers.get(element)?.();
}
