// How the lines are laid out: split or not, wrapped or not, folded or not. A file is worked on when it nears the view.

import { attempt, setText } from "../form/dom";
import { button, make } from "./parts";
import { hold, keepingPlace } from "./place";
import { pairLines } from "./rows";
import { hasSides, split } from "./split";
import type { DiffFile, Reading } from "./types";

/** The widths, in pixels, from which a split view is offered, and from which it is the default. */
const [splitFits, splitSuits] = [720, 1040];
/** With more parts than this, the browser lays out only the files that are near the view. */
const long = 1000;
/** So many lines fill any window. */
const firstLines = 150;
const storageKey = "askform-reading";

interface Wishes {
  split?: boolean;
  wrap?: boolean;
}

export interface Layout {
  switches: HTMLElement[];
  /** Takes the width of the document. */
  fit: (width: number) => void;
}

export function addLayout(reading: Reading): Layout {
  const { page, files, say } = reading;
  const wishes: Wishes = {};
  attempt(() => Object.assign(wishes, JSON.parse(localStorage.getItem(storageKey)!)));
  /** The files that are paired, each with what joins it again while it is split. */
  const ready = new Map<DiffFile, (() => void) | undefined>();
  const canSplit = files.some(({ listing }) => hasSides(listing));
  let width = 0;

  const isSplit = (): boolean => canSplit && width >= splitFits && (wishes.split ?? width >= splitSuits);
  // A plan's code may be a drawing, which wrapping would scramble.
  const isWrapped = (): boolean => wishes.wrap ?? files.length > 0;

  const layOut = (file: DiffFile): void => {
    if (!ready.has(file)) pairLines(file.listing);
    const join = ready.get(file);
    const wanted = isSplit() && hasSides(file.listing);
    if (!wanted) join?.();
    ready.set(file, wanted ? (join ?? split(file.listing)) : undefined);
  };
  const update = (): void => {
    splitting.hidden = !canSplit || width < splitFits;
    splitting.ariaPressed = `${isSplit()}`;
    wrapping.hidden = isSplit(); // Two columns always wrap.
    wrapping.ariaPressed = `${isWrapped()}`;
    page.classList.toggle("af-wrapped", isSplit() || isWrapped());
    for (const file of ready.keys()) layOut(file);
  };
  const wish = (change: Wishes): void => {
    Object.assign(wishes, change);
    attempt(() => {
      localStorage.setItem(storageKey, JSON.stringify(wishes));
    });
    keepingPlace(reading, update);
  };
  const splitting = button(() => {
    wish({ split: !isSplit() });
  }, say("reading.split"));
  const wrapping = button(() => {
    wish({ wrap: !isWrapped() });
  }, say("reading.wrap"));

  prepareInTime(reading, layOut);
  const switches = [splitting, wrapping, ...(files[1] ? [foldingSwitch(reading)] : [])];
  return {
    switches: page.querySelector(".af-lines") ? switches : [],
    fit(now) {
      width = now;
      update();
    },
  };
}

function prepareInTime({ form, page, files, lines }: Reading, prepare: (file: DiffFile) => void): void {
  const isLong = lines.parts.length > long;
  const byFrame = new Map<Element, DiffFile>(files.map((file) => [file.frame, file]));
  const nearing = new IntersectionObserver(
    (entries) => {
      for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
        const file = byFrame.get(target)!;
        nearing.unobserve(target);
        if (file.listing.open) prepare(file);
        else file.listing.addEventListener("toggle", prepare.bind(undefined, file), { once: true });
      }
    },
    { rootMargin: "200% 0px" },
  );
  let linesBefore = 0;
  for (const file of files) {
    const count = file.listing.querySelector(".af-lines")!.childElementCount;
    file.frame.style.setProperty("--af-count", `${count}`);
    if (isLong && (linesBefore > firstLines || !file.listing.open)) nearing.observe(file.frame);
    else prepare(file);
    if (file.listing.open) linesBefore += count;
  }
  if (!isLong || !files[0]) return;

  page.classList.add("af-long");
  // The last files may have been passed over on the way to the verdict, or to a hint.
  form.card.addEventListener("focusin", (event) => {
    const target = event.target as Element;
    const isBelow = page.parentElement!.compareDocumentPosition(target) == Node.DOCUMENT_POSITION_FOLLOWING;
    if (isBelow && !target.matches(":hover,:hover>*")) hold(target, "center");
  });
}

function foldingSwitch(reading: Reading): HTMLElement {
  const { files, page, say } = reading;
  const someOpen = (): boolean => files.some(({ listing }) => listing.open);
  const label = make("span", "", say("reading.fold_all"));
  const relabel = (): void => {
    setText(label, someOpen() ? say("reading.fold_all") : say("reading.unfold_all"));
  };
  page.addEventListener("toggle", relabel, true);
  return button(() => {
    const open = !someOpen();
    keepingPlace(reading, () => {
      for (const { listing } of files) listing.open = open;
    });
  }, label);
}
