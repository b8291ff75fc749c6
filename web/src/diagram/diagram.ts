// Draws a mermaid fence above its lines. The text is read only in a worker, and what comes back is shown only
// as an image, in which a browser runs nothing, follows nothing and fetches nothing.

import { labelOf, linesIn } from "../colour/runs";
import { onNearing } from "../inbox/nearing";
import { make } from "../inbox/parts";
import { address } from "../inbox/server";
import { workerAt } from "../inbox/worker";
import { say } from "../words";
import type { Drawing } from "./drawing";
import { diagramStyles } from "./styles";

/** A wide diagram shrinks to fit, but no further than this. Then it scrolls. */
const leastScale = 0.7;
/** Words that no drawing shows: remarks, settings, links and descriptions. They are part of what is approved. */
const undrawnWords = /%%|^\s*(---|click |links? |acc(Title|Descr))/m;
/** What has changed since the last round is marked only on the lines. */
const roundMarks = ".af-revised,.af-former";

const draw = workerAt<string, Drawing>(address("diagram.js"));
const styles = new CSSStyleSheet();
styles.replaceSync(diagramStyles);

export const isDiagram = (listing: Element): boolean => /^mermaid(\s|$)|\.(mmd|mermaid)$/i.test(labelOf(listing));

export function addDiagrams(root: ShadowRoot, listings: Element[]): void {
  root.adoptedStyleSheets.push(styles);
  const observer = onNearing((listing) => void show(listing));
  for (const listing of listings) observer.observe(listing);
}

async function show(listing: Element): Promise<void> {
  const source = listing.querySelector<HTMLElement>(".af-scroller")!;
  const lines = linesIn(listing);
  const text = lines.map((line) => line.textContent).join("\n");
  const drawing = await draw(text);
  const image = drawing && "svg" in drawing ? await imageOf(drawing) : undefined;
  if (!image) {
    source.before(inPageLanguage(make("p", "af-undrawn", whyNot(drawing))));
    return;
  }
  const figure = make("div", "af-diagram", image);
  figure.tabIndex = 0; // It may scroll.
  const saysMore = undrawnWords.test(text) || !!listing.querySelector(roundMarks);
  const tools = make("div", "af-row af-diagram-tools", sourceSwitch(source, saysMore));
  if (lines[0]?.hasAttribute("data-af-line")) {
    const comment = make("button", "af-while-open", say("inbox.diagram.comment"));
    comment.type = "button";
    comment.onclick = figure.onclick = () => {
      commentOn(lines);
    };
    tools.prepend(comment);
  }
  source.before(inPageLanguage(figure), inPageLanguage(tools));
}

/** The card around it may be in another. */
function inPageLanguage(element: HTMLElement): HTMLElement {
  element.lang = document.documentElement.lang;
  return element;
}

/** Gives undefined if the browser cannot show it. */
async function imageOf({ svg, width, height }: Extract<Drawing, { svg: string }>): Promise<HTMLElement | undefined> {
  const image = new Image(width, height);
  image.alt = say("inbox.diagram");
  image.style.maxWidth = `max(100%, ${width * leastScale}px)`;
  try {
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    await image.decode();
    return image;
  } catch {
    return undefined;
  }
}

function whyNot(drawing: Drawing | undefined): string {
  const { fault, line } = { fault: "", line: 0, ...drawing };
  switch (fault) {
    case "SYNTAX":
    case "SEMANTIC":
      return say("inbox.diagram.mistake", { line: `${line}` });
    case "UNSUPPORTED_DIAGRAM":
      return say("inbox.diagram.unknown");
    case "LIMIT":
      return say("inbox.diagram.too_large");
    default:
      return say("inbox.diagram.failed");
  }
}

/** The source opens by itself when the keys go into it, and is not folded under one who is there already. */
function sourceSwitch(source: HTMLElement, startsOpen: boolean): HTMLElement {
  const button = make("button");
  const setOpen = (open: boolean): void => {
    button.ariaExpanded = `${open}`;
    button.textContent = open ? say("inbox.diagram.hide_source") : say("inbox.diagram.show_source");
  };
  button.type = "button";
  button.onclick = () => {
    setOpen(button.ariaExpanded != "true");
  };
  source.addEventListener("focusin", ({ target }) => {
    if ((target as Element).matches(":focus-visible:not(.af-comment *)")) setOpen(true);
  });
  setOpen(startsOpen || source.matches(":focus-within"));
  return button;
}

/** Goes to the comment below the last line, or else does as a person would to comment on them all. */
function commentOn(lines: Element[]): void {
  const [first, last] = [lines[0]!, lines.at(-1)!];
  const written = last.nextElementSibling?.querySelector("textarea");
  if (written?.checkVisibility()) {
    written.focus();
    return;
  }
  first.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  last.dispatchEvent(new MouseEvent("click", { bubbles: true, shiftKey: true }));
}
