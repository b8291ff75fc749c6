// A later round: what has changed, with a switch to the whole.
// Both are the one document, so the verdict is on all of it.

import { drawEarlier } from "./earlier";
import { setViewed } from "./files";
import { hideRun } from "./gaps";
import { button, make } from "./parts";
import { markRevised } from "./revised";
import type { Reading, Round } from "./types";

const notable = ".af-revised,.af-former,.af-recalled,.af-comment,[data-af-commented]";
/** A revised hunk of up to so many lines shows whole. Otherwise so many show around what is notable. */
const [shortHunk, margin] = [40, 4];

const isNotable = (element: Element): boolean => element.matches(notable) || !!element.querySelector(notable);

/** Gives the notice that stands above the document. */
export function addRound(reading: Reading, round: Round): HTMLElement {
  const { form, question, page, files, say } = reading;
  const isSame = !round.changed.length && !round.gone.length && !round.dropped.length;
  const notice = make("div", "af-round af-while-open");
  const heading = make("div", "af-row", make("b", "", isSame ? say("reading.round.same") : say("reading.round")));
  notice.append(heading);
  if (!round.recorded) notice.append(make("p", "", say("reading.round.unrecorded")));
  if (round.dropped[0]) notice.append(make("p", "", say("reading.round.dropped", { paths: round.dropped.join(", ") })));
  if (round.comments[0]) {
    const untouched = `${round.comments.filter(({ changed }) => !changed).length}`;
    notice.append(make("p", "", say("reading.round.comments", { total: `${round.comments.length}`, untouched })));
  }

  markRevised(reading, round);
  drawEarlier(reading, round.comments, notice);
  for (const file of files) {
    const isRevised = !!file.listing.querySelector(".af-revised,.af-former");
    if (isRevised) file.name.append(" ", make("i", "af-changed", say("reading.changed")));
    else if (round.viewed.includes(file.key)) setViewed(file, true);
    // What was asked for and not done must not be folded away.
    if (file.listing.querySelector(".af-earlier")) file.listing.open = true;
  }
  if (isSame) return notice;

  const warnings = [make("p", "af-covers"), make("p", "af-covers af-while-open")];
  for (const warning of warnings) warning.textContent = say("reading.round.covers");
  heading.after(warnings[0]!);
  form.one(".af-verdict", question.element).prepend(warnings[1]!);
  let openers: (() => void)[] = [];
  const show = (onlyChanges: boolean): void => {
    for (const open of openers) open();
    openers = onlyChanges ? hideUnchanged(reading) : [];
    page.classList.toggle("af-only-changes", onlyChanges);
    [changes.ariaPressed, whole.ariaPressed] = [`${onlyChanges}`, `${!onlyChanges}`];
    for (const warning of warnings) warning.hidden = !onlyChanges;
  };
  const changes = button(() => {
    show(true);
  }, say("reading.round.changes"));
  const whole = button(() => {
    show(false);
  }, say("reading.round.whole"));
  heading.append(make("span", "af-segments", changes, whole));

  // By the first refresh, the draft's comments are in place. A record has no switch, so it shows the whole.
  let state: string | undefined;
  form.hooks.push(() => {
    if (state == form.draft.state) return;
    state = form.draft.state;
    show(state == "open" && round.recorded);
  });
  return notice;
}

/** Returns what shows each run again. */
function hideUnchanged({ form, page, say }: Reading): (() => void)[] {
  const blocks = form.all(":scope>:not([data-af-source])", page);
  const shown = blocks.map(isNotable);
  // A heading stays over what shows of its section.
  let heading = -1;
  blocks.forEach((block, i) => {
    if (block.matches("h3,h4,h5,h6")) heading = i;
    if (shown[i] && heading >= 0) shown[heading] = true;
  });
  const nameBlocks = (run: HTMLElement[]): string =>
    run.every((block) => block.matches(".af-file-frame"))
      ? say("reading.unchanged.files", { n: `${run.length}` })
      : say("reading.unchanged.text");
  const nameLines = (run: HTMLElement[]): string =>
    say("reading.unchanged.lines", { n: `${run.filter((line) => line.dataset.afLine).length}` });

  const runs = runsOf(blocks, shown).map((run) => hideRun(run, nameBlocks(run)));
  for (const listing of form.all(".af-lines", page).filter(isNotable)) {
    const rows = form.all(":scope>:not(.af-twin)", listing);
    const long = runsOf(rows, linesToShow(rows)).filter((run) => run.length > margin);
    runs.push(...long.map((run) => hideRun(run, nameLines(run))));
  }
  return runs;
}

function linesToShow(rows: HTMLElement[]): boolean[] {
  const shown = rows.map(() => false);
  const starts = rows.flatMap((row, i) => (!i || row.matches(".af-aside") ? [i] : []));
  starts.forEach((start, hunk) => {
    const end = starts[hunk + 1] ?? rows.length;
    for (let i = start; i < end; i++) {
      const reach = end - start <= shortHunk && rows[i]!.matches(".af-revised,.af-former") ? shortHunk : margin;
      if (rows[i]!.matches(notable)) shown.fill(true, Math.max(start, i - reach), Math.min(end, i + reach + 1));
    }
  });
  return shown;
}

/** The runs of neighbours that do not show. */
function runsOf(elements: HTMLElement[], shown: boolean[]): HTMLElement[][] {
  const runs: HTMLElement[][] = [];
  elements.forEach((element, i) => {
    if (shown[i]) return;
    if (!i || shown[i - 1]) runs.push([]);
    runs.at(-1)!.push(element);
  });
  return runs;
}
