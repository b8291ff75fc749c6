// askform-gallery.js: shows the postback and the result under each of the gallery's forms.

import "./frame";

import { validate } from "../element/api";
import { reasonOf } from "../element/reason";
import { addMenu } from "./page";
import { watch } from "./watch";

const outcomeIn = (section: Element): HTMLElement => section.querySelector(".outcome")!;

async function showOutcome(form: HTMLElement, postback: string): Promise<void> {
  const outcome = outcomeIn(form.parentElement!);
  const [sent, result] = outcome.querySelectorAll("pre");
  [outcome.hidden, sent!.textContent, result!.textContent] = [false, postback, ""];
  const text = await validate(form.dataset.form!, postback).then(
    (judged) => JSON.stringify(judged, null, 2),
    (error: unknown) => `The validator cannot run here (${reasonOf(error)}).`,
  );
  if (form.isConnected) result!.textContent = text;
}

/** A copy of the element has its template, and so works without the module. */
function answerAgain(section: Element): void {
  const answered = section.querySelector("ask-form")!;
  const fresh = document.createElement("ask-form");
  fresh.dataset.form = answered.dataset.form!;
  fresh.append(answered.querySelector("template")!);
  answered.replaceWith(fresh);
  outcomeIn(section).hidden = true;
  fresh.focus();
}

/** A form that has not changed stays, with what has been entered in it. */
function replaceChanged(page: Document): void {
  const formIn = (section?: Element): string | undefined => section?.querySelector("ask-form")?.dataset.form;
  const [old, next] = [document, page].map((from) => [...from.querySelectorAll("main > section")]) as [
    Element[],
    Element[],
  ];
  for (const gone of old.slice(next.length)) gone.remove();
  next.forEach((section, i) => {
    if (formIn(section) && formIn(section) == formIn(old[i]))
      old[i]!.querySelector("header")!.replaceWith(section.querySelector("header")!);
    else if (old[i]) old[i].replaceWith(document.importNode(section, true));
    else document.querySelector("main")!.append(document.importNode(section, true));
  });
  document.querySelector(".forms")!.replaceWith(page.querySelector(".forms")!);
}

const foldMenu = addMenu();
document.addEventListener("askform:response", (event) => {
  void showOutcome(event.target as HTMLElement, event.detail.text);
});
document.addEventListener("click", (event) => {
  const target = event.target as Element;
  if (target.matches(".again")) answerAgain(target.closest("section")!);
  else if (target.closest(".forms a")) foldMenu();
});
watch(replaceChanged);
