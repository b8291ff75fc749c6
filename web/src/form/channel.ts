// Judging and sending through a Channel. None of this goes into an inline fragment.

import { card, link } from "./context";
import { controlsIn, onClick, one, setText } from "./dom";
import { answers, check, close, hooks, questions, receipt, refresh, replyBox, verdicts } from "./form";
import { withStorage } from "./storage";
import type { State } from "./types";

/** Hosts refuse a message more than five seconds after the click. */
const vetPatienceMs = 3500;
const deliveryPatienceMs = 10_000;

const entriesOf = (question: HTMLElement): string => JSON.stringify(controlsIn(question).map(({ value, checked }) => [value, checked]));

/** What each question held when it was judged. */
let judged: string[] = [];
let vetting = false;
/** The answers at the last Submit, and the last that the judge has passed. */
let submitted: string | undefined;
let passed: string | undefined;

/** Whether the answers may go now. If not, again is called once the judge has passed them. */
export const vet = (again: () => void): boolean => {
  const { channel, render } = link();
  const draft = JSON.stringify(answers);
  if (render || !channel?.vet || draft == passed) return true;
  submitted = draft;
  if (vetting) return false;
  vetting = true;
  card.ariaBusy = "true";
  const held = questions.map(entriesOf);
  const timeOut = new Promise<string[]>((resolve) => setTimeout(resolve, vetPatienceMs, []));
  // Without a verdict the answers go unjudged: their receiver judges them anyway.
  void Promise.race([channel.vet(`{"__elicitation_response__":true,"answers":${draft}}`).catch((): string[] => []), timeOut]).then((hints) => {
    vetting = false;
    card.ariaBusy = null;
    judged = held;
    questions.forEach((question, i) => verdicts.set(question, hints[i] ?? ""));
    const failed = check(questions);
    if (failed) {
      // A form in steps goes back to it.
      failed.dispatchEvent(new Event("af-show"));
    } else if (submitted == JSON.stringify(answers)) {
      passed = draft;
      again();
    }
  });
  return false;
};

let sending = false;
let failure = "The reply may not have been sent.";
/** Set once the channel has taken the reply. */
let taken: string | undefined;

/** Undoes the record of a reply that has been refused for good. */
const takeBack = (state: State): void => {
  replyBox.value = "";
  card.removeAttribute("data-af-closed");
  one(".af-status").textContent = "";
  close(state);
  passed = undefined;
  if (state != "open") return;
  one(".af-submit").focus();
  vet(() => undefined);
};

export const deliver = (): void => {
  const fail = (sentence: string): void => {
    sending = false;
    failure = sentence;
    refresh();
  };
  const patience = setTimeout(fail, deliveryPatienceMs, "Sending has not been confirmed.");
  sending = true;
  refresh();
  link()
    .channel!.deliver(replyBox.value)
    .then((sentence = "") => {
      taken = sentence;
      withStorage((storage, key) => (storage[`${key}:sent`] = sentence));
      refresh();
    })
    .catch((error: unknown) => {
      const { state } = Object(error) as { state?: State };
      if (state) takeBack(state);
      fail(`Not sent: ${(error instanceof Error ? error.message : String(error)).replace(/\.$/, "")}.`);
    })
    .finally(() => {
      clearTimeout(patience);
    });
};

export const addChannelHooks = (): void => {
  if (!link().channel) return;
  const remark = one("small", receipt);
  const unconfirmed = remark.textContent;
  const retry = document.createElement("button");
  retry.textContent = "Send again";
  remark.before(retry);
  remark.role = "status";
  onClick(retry, () => {
    one("button", receipt).focus(); // This button is about to be hidden.
    deliver();
  });
  withStorage((storage, key) => (taken ??= storage[`${key}:sent`] as string | undefined));

  hooks.push(() => {
    questions.forEach((question, i) => {
      if (judged[i] != entriesOf(question)) verdicts.delete(question);
    });
    const sentence = taken ?? (sending ? "Sending…" : `${failure} Your reply is kept here.`);
    setText(remark, sentence || unconfirmed);
    retry.hidden = sending || taken !== undefined;
  });
};
