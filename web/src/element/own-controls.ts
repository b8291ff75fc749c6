// An app's own controls for requests. Each stands in the element's light DOM, where the
// app's styles reach it, and holds its value as JSON in the question's box.

import type * as published from "../../npm/index";
import { dataOf } from "../form/dom";
import { propertiesOf } from "../form/rules/value";
import type { Field, Form, Question } from "../form/types";
import { parseExactly } from "./json";

const drawers = new Map<string, published.Draw>();
/** One for each form in a page, to call when a name is defined. */
const waiting = new Set<() => void>();

export const define: typeof published.define = (name, draw) => {
  if (typeof name != "string" || typeof draw != "function")
    throw new TypeError("askform.define takes a name and a function");
  drawers.set(name, draw);
  for (const update of waiting) update();
};

export interface OwnControls {
  /** Draws them, now and as they are defined. */
  start(): void;
  /** Takes them out. What they held stays in the draft. */
  stop(): void;
}

export function addOwnControls(form: Form): OwnControls {
  const controls = form.questions
    .filter(({ element }) => element.matches(".af-value"))
    .map((question, i) => controlOf(form, question, `askform-${i}`));
  let started = false;
  const update = (): void => {
    for (const control of controls) control(started);
  };
  form.hooks.push(update);
  return {
    start() {
      started = true;
      waiting.add(update);
      update();
    },
    stop() {
      started = false;
      waiting.delete(update);
      update();
    },
  };
}

/** Returns a function that brings the control up to date. If drawing it fails, the fields stay. */
function controlOf(form: Form, question: Question, slotName: string): (wanted: boolean) => void {
  const { element } = question;
  const [name, params, schema] = dataOf<[string, object, object]>(element, "data-af-control");
  const box = form.one<Field>(".af-json textarea", element);
  const slot = Object.assign(document.createElement("slot"), { name: slotName });
  const problem = form.all(".af-slot", element).at(-1)!;
  /** What is drawn, and the JSON that it knows of. */
  let drawn: { draw: published.Draw; container: HTMLElement; json: string; end?: unknown } | undefined;
  let failed: published.Draw | undefined;
  problem.before(slot);

  const value = (): unknown => {
    try {
      return parseExactly(box.value);
    } catch {
      const typed = propertiesOf(question.read!(), question.rules);
      return typed[0] && Object.fromEntries(typed);
    }
  };
  const erase = (): void => {
    const old = drawn;
    drawn = undefined;
    old?.container.remove();
    element.classList.remove("af-custom");
    element.removeAttribute("tabindex");
    if (typeof old?.end == "function") (old.end as () => void)();
  };
  const show = (draw: published.Draw): void => {
    const container = Object.assign(document.createElement("div"), { slot: slotName });
    const own = (drawn = { draw, container, json: box.value, end: undefined as unknown });
    const set = (next: unknown): void => {
      if (drawn != own || form.draft.state != "open") return;
      const rows = Object.fromEntries(
        Object.keys(question.read!().rows!).map((key) => [key, { text: "", picked: [] }]),
      );
      question.write!({
        text: (own.json = next === undefined || next === null ? "" : JSON.stringify(next, null, 1)),
        rows,
      });
      queueMicrotask(form.refresh); // It may be called while the form is being refreshed.
    };
    form.host.append(container);
    element.classList.add("af-custom");
    element.tabIndex = -1;
    own.end = draw(container, { id: question.id, params, schema, value: value(), set });
  };
  element.onfocus = () =>
    drawn?.container.querySelector<HTMLElement>("input,select,textarea,button,[tabindex]")?.focus();

  return (wanted) => {
    const draw = wanted && form.draft.state == "open" ? drawers.get(name) : undefined;
    try {
      if (drawn && (drawn.draw != draw || drawn.json != box.value)) erase();
      // Nobody's field is taken from under their hands.
      if (!drawn && draw && draw != failed && !element.matches(":focus-within")) show(draw);
    } catch (error) {
      failed = draw;
      erase();
      reportError(error);
    }
    // A field's problem is the control's, while that stands in its place.
    const hints = form.verdict.standings[form.questions.indexOf(question)]!.hints ?? [];
    const at = hints.findIndex(Boolean);
    const row = form.all(".af-property", element)[at];
    if (row && question.tried && (drawn || row.hidden))
      problem.textContent = `${form.one(".af-prompt", row).textContent}: ${hints[at]!}`;
  };
}
