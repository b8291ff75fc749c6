// The form's state, and the one pass that brings the view and the saved draft
// up to date with the controls.

import { card, host, link } from "./context";
import { all, controlsIn, isToggle, one, setText } from "./dom";
import { withStorage } from "./storage";
import type { Answers, Control, State } from "./types";

export const questions = all(".af-question");
export const note = one<Control>(".af-note textarea");
export const receipt = one(".af-receipt");
/** Holds the postback once it is sent. As a control, it is saved with the rest. */
export const replyBox = one<Control>("textarea", receipt);

/** Run in order on every refresh. Each may rewrite the answers, and update its own part. */
export const hooks: (() => void)[] = [];

/** The questions that the person has tried to leave or submit. Only those show problems. */
export const checked = new Set<HTMLElement>();

/** What the channel's judge found, by question. */
export const verdicts = /* @__PURE__ */ new Map<HTMLElement, string>();

export let state: State = "open";
export let answers: Answers;

const controls = controlsIn();

/** The property that holds what the person entered. */
const entry = (control: Control): "checked" | "value" => (isToggle(control) ? "checked" : "value");

/** Each control's state as text, for copying and for the record. */
const echoes = controls.map((control) => control.insertAdjacentElement("afterend", document.createElement("bdi"))!);

export const refresh = (): void => {
  // With no prototype, "__proto__" is an id like any other.
  answers = { __proto__: null };
  controls.forEach((control, i) => {
    const toggle = isToggle(control);
    const marker = RADIOS_ONLY || control.type == "radio" ? (control.checked ? "(*) " : "( ) ") : control.checked ? "[x] " : "[ ] ";
    if (RADIOS_ONLY) echoes[i]!.textContent = toggle ? marker : control.value;
    else setText(echoes[i]!, toggle ? marker : control.value);
    echoes[i]!.ariaHidden = `${toggle}`;
    control.disabled = state != "open" && !control.readOnly;
    if (control.name) answers[control.name] = toggle && !control.checked ? (answers[control.name] ?? "") : control.value;
  });
  if (!RADIOS_ONLY) for (const hook of hooks) hook();

  for (const question of questions) {
    const slot = one(".af-error", question);
    const own = controlsIn(question);
    slot.role = "alert";
    if (INLINE || !link().render) {
      // The pieces word their own problems; the browser finds only an unpicked group.
      const faulty = checked.has(question) && own.find((control) => control.validationMessage);
      const problem = !faulty ? "" : !RADIOS_ONLY && faulty.validity.customError ? faulty.validationMessage : "Choose an option.";
      if (RADIOS_ONLY) slot.textContent = problem;
      else setText(slot, INLINE ? problem : problem || (verdicts.get(question) ?? ""));
    }
    for (const control of own) control.ariaInvalid = `${!!slot.textContent}`;
  }

  host.dataset.state = state;
  if (state != "open") {
    card.setAttribute("data-af-closed", state);
    one(".af-status").textContent = state;
  }
  if (note.value) one<HTMLDetailsElement>(".af-note").open = true;
  receipt.hidden = !replyBox.value;
  withStorage((storage, key) => {
    storage[key] = JSON.stringify([...controls.map((control) => control[entry(control)]), state]);
  });
};

/** Shows the problems of the given questions, and moves to the first. Returns its question. */
export const check = (some: HTMLElement[]): HTMLElement | undefined => {
  for (const question of some) checked.add(question);
  refresh();
  const failed = some.find((question) => (RADIOS_ONLY || !question.hidden) && one(".af-error", question).textContent);
  if (failed) {
    const own = controlsIn(failed);
    (RADIOS_ONLY ? own[0] : (own.find((control) => control.validationMessage && control.offsetParent) ?? own[0]))!.focus();
    failed.focus(); // Only a question that asks for it takes focus as a whole.
  }
  return failed;
};

export const close = (outcome: State): void => {
  state = outcome;
  refresh();
};

withStorage((storage, key) => {
  // The state comes last, so a draft that is cut short has none.
  const saved = JSON.parse(storage[key] as string) as never[];
  const savedState = saved[controls.length] as State | undefined;
  // A record that the channel kept may be newer than any draft on this device.
  if (savedState && (INLINE || !link().channel || state == "open")) {
    state = savedState;
    controls.forEach((control, i) => (control[entry(control)] = saved[i]!));
  }
});
