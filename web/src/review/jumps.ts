// Going to the next or the previous file, change or comment. A letter on a line begins a comment, so the keys have Alt.

import { isField } from "../form/dom";
import type { Field } from "../form/types";
import { sectionsOf } from "./contents";
import { setViewed } from "./files";
import { button, icon, make, named } from "./parts";
import { fileOf, firstInView, goToSection, isInView, reveal, scrollTo } from "./place";
import type { Reading } from "./types";

type Direction = 1 | -1;

export interface Jumps {
  /** For the bar below the document. */
  buttons: HTMLElement[];
  help: HTMLElement;
}

const comesAfter = (element: Element, other: Element): boolean =>
  !!(other.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING);

/** The first line of each run of changes that shows. Those since the last round count, while only they are shown. */
function changesOf({ form, page, lines }: Reading): HTMLElement[] {
  const isRound = page.matches(".af-only-changes") || !page.querySelector(".af-added,.af-removed");
  const selector = isRound ? ".af-revised" : ".af-added,.af-removed";
  const startsRun = (part: Element, i: number): boolean =>
    part.matches(selector) && !lines.parts[i - 1]?.matches(selector);
  const removals = isRound ? form.all(".af-former:not(:has(+.af-revised))", page) : [];
  return [...lines.parts.filter(startsRun), ...removals]
    .filter((change) => !change.closest("details:not([open]),[hidden]"))
    .sort((a, b) => (comesAfter(a, b) ? 1 : -1));
}

export function addJumps(reading: Reading): Jumps {
  const { form, page, lines, files, say, question } = reading;
  let focused: Element | undefined;
  page.addEventListener("focusin", ({ target }) => {
    focused = target == page ? undefined : (target as Element);
  });

  /** Goes on from the focus, unless the person has scrolled away from it. */
  const nextOf = (targets: HTMLElement[], by: Direction): HTMLElement | undefined => {
    const from = focused && isInView(focused) ? focused : undefined;
    const here = from ?? firstInView(reading);
    const isAhead = (target: Element): boolean => comesAfter(target, here) || (!from && target == here);
    const isBehind = (target: Element): boolean => comesAfter(here, target) && !isOwnName(target, from);
    return by > 0 ? targets.find(isAhead) : targets.findLast(isBehind);
  };
  const isOwnName = (target: Element, from?: Element): boolean =>
    !!from && target.contains(from) && lines.placeOf(from) < 0;

  const toSection = (by: Direction): void => {
    const section = nextOf(sectionsOf(reading).filter((each) => !each.closest("[hidden]")), by);
    if (section) goToSection(reading, section);
  };
  const centre = (target: HTMLElement | undefined): void => {
    if (!target) return;
    const place = lines.placeOf(target);
    reveal(target);
    scrollTo(target, "center");
    if (place >= 0) reading.goTo(place);
    else (target.querySelector("textarea") ?? Object.assign(target, { tabIndex: -1 })).focus();
  };
  const toChange = (by: Direction): void => {
    centre(nextOf(changesOf(reading), by));
  };
  const toComment = (by: Direction): void => {
    centre(nextOf(form.all(".af-comment:not(:has(>.af-writing[hidden]))", page), by));
  };
  const finishFile = (): void => {
    const file = fileOf(reading, focused && isInView(focused) ? focused : firstInView(reading));
    if (!file) return;
    setViewed(file, true);
    form.refresh();
    const left = files.filter(({ viewed, frame }) => !viewed.checked && !frame.closest("[hidden]"));
    const next = left.find(({ frame }) => comesAfter(frame, file.frame)) ?? left[0];
    if (next) goToSection(reading, next.frame);
    else reading.toVerdict();
  };

  question.element.addEventListener("keydown", (event) => {
    if (!event.altKey || event.ctrlKey || event.metaKey || form.draft.state != "open") return;
    const inText = isField(event.target as Field); // There, Alt and an arrow move the caret.
    const arrow = ({ ArrowDown: 1, ArrowUp: -1 } as const)[event.key];
    const paging = ({ PageDown: 1, PageUp: -1 } as const)[event.key];
    const inReading = page.parentElement!.contains(event.target as Node);
    if (paging) toComment(paging);
    else if (arrow && !inText) (event.shiftKey ? toSection : toChange)(arrow);
    else if (event.key == "Enter" && !event.repeat && inReading) finishFile();
    else return;
    event.preventDefault();
  });

  /** The focus stays on a button, so that it can be pressed again, and no phone's keyboard opens. */
  const stepper = (picture: Element, jump: (by: Direction) => void, back: string, on: string): HTMLElement => {
    const step = (by: Direction, name: string): HTMLElement => {
      const control = button(() => {
        jump(by);
        control.focus({ preventScroll: true });
      }, icon(by > 0 ? "down" : "up"));
      return named(control, name);
    };
    return make("span", "af-stepper", picture, step(-1, back), step(1, on));
  };
  const changes = stepper(icon("change"), toChange, say("reading.change.previous"), say("reading.change.next"));
  const comments = stepper(icon("comment"), toComment, say("reading.comment.previous"), say("reading.comment.next"));
  const hasEarlier = !!page.querySelector(".af-earlier");
  changes.hidden = !page.querySelector(".af-added,.af-removed,.af-revised,.af-former");
  form.hooks.push(() => {
    comments.hidden = !hasEarlier && !reading.comments.written()[0];
  });

  const keys = [
    ["Alt ↓ ↑", say("reading.keys.change")],
    ["Alt Shift ↓ ↑", say("reading.keys.section")],
    ["Alt PgDn PgUp", say("reading.keys.comment")],
    ...(files[0] ? [["Alt Enter", say("reading.keys.viewed")]] : []),
  ].flatMap(([key, action]) => [make("dt", "", make("kbd", "", key!)), make("dd", "", action!)]);
  const help = make("details", "af-help af-while-open", make("summary", "", say("reading.keys")));
  help.append(make("dl", "", ...keys));
  return { buttons: [comments, changes], help };
}
