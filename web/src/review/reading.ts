// The aids to reading a review. They belong to the element's script, so that no model types them in a fragment.

import type { Channel } from "../element/channel";
import type { Review } from "../form/controls/review";
import { dataOf } from "../form/dom";
import type { Form, Question } from "../form/types";
import { sayIn } from "../words";
import { sectionsOf } from "./contents";
import { offerContext } from "./context";
import { frameFiles, keepViewed } from "./files";
import { addJumps } from "./jumps";
import { addLayout } from "./layout";
import { addPanel } from "./panel";
import { make } from "./parts";
import { namePlaces } from "./paths";
import { addRound } from "./round";
import { addSuggesting } from "./suggesting";
import type { Aids, Reading } from "./types";
import { offerUnsent } from "./unsent";

/** In pixels: the panel with the space after it, as in reading.css, and the least that it leaves to the document. */
const [panelWidth, leastBeside] = [276, 520];
/** A plan has an outline from so many headings. */
const fewestHeadings = 3;

export function addReading(form: Form, channel: Channel | undefined): void {
  for (const question of form.questions as (Question & { review?: Review })[]) {
    // A card that an earlier release has drawn brings nothing for the aids.
    const aids = dataOf<Aids | null>(question.element, "data-af-aids");
    if (!question.review || !aids) continue;
    const page = form.one(".af-lead", question.element);
    const say = sayIn(form.card.lang, aids.words);
    const files = frameFiles(page, say);
    const reading: Reading = { ...question.review, form, question, page, files, say, source: aids.source };

    if (files[0]) {
      keepViewed(reading);
      namePlaces(reading);
    }
    addSuggesting(reading);
    offerUnsent(reading);
    if (aids.round) page.parentElement!.before(addRound(reading, aids.round));
    const fetchLines = channel?.contextOf?.(question.id);
    if (fetchLines) for (const file of files) offerContext(reading, file, fetchLines);
    arrange(reading);
    escapeToVerdict(reading);
  }
}

/** From any aid that has no use of its own for Esc. From the verdict, the key is left to the page around the form. */
function escapeToVerdict(reading: Reading): void {
  reading.question.element.addEventListener("keydown", (event) => {
    if (event.key != "Escape" || event.defaultPrevented || event.isComposing) return;
    if (reading.form.draft.state != "open" || !(event.target as Element).closest(".af-reading,.af-round")) return;
    event.preventDefault();
    reading.toVerdict();
  });
}

/** Puts the controls around the document. A short text needs none. */
function arrange(reading: Reading): void {
  const { form, question, page, files } = reading;
  const bar = form.one(".af-tools", question.element);
  const isLong = !!bar.querySelector(".af-skip");
  const layout = addLayout(reading);
  const jumps = addJumps(reading);
  const switches = make("div", "af-row af-switches", ...(isLong || files[0] ? layout.switches : []));
  const hasContents = files.length > 1 || (isLong && sectionsOf(reading).length >= fewestHeadings);
  const panel = hasContents ? addPanel(reading, switches, jumps.help) : undefined;

  // It has the width of the whole, and a height that does not depend on the layout.
  const ruler = make("div", "af-ruler");
  page.parentElement!.prepend(ruler, panel?.openers[0] ?? switches);
  if (isLong) bar.firstElementChild!.after(...jumps.buttons);
  if (isLong && panel) bar.prepend(panel.openers[1]);
  if (isLong && !panel) switches.append(jumps.help);

  new ResizeObserver(([entry]) => {
    const { width } = entry!.contentRect;
    if (!width) return; // It is hidden.
    const isBeside = !!panel && width >= panelWidth + leastBeside;
    panel?.setBeside(isBeside);
    layout.fit(isBeside ? width - panelWidth : width);
  }).observe(ruler);
}
