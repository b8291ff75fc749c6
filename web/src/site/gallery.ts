// The gallery's page: shows the postback and the verdict under each form.

import { define, validate } from "../element/api";
import { drawDataSource } from "./data-source";
import { reason } from "./page";
import { watch } from "./watch";

async function showOutcome(form: HTMLElement, postback: string): Promise<void> {
  const outcome = form.parentElement!.querySelector<HTMLElement>(".outcome")!;
  const [sent, verdict] = outcome.querySelectorAll("pre");
  outcome.hidden = false;
  sent!.textContent = postback;
  try {
    verdict!.textContent = JSON.stringify(await validate(form.dataset.form!, postback), null, 2);
  } catch (error) {
    verdict!.textContent = `The validator cannot run here (${reason(error)}).`;
  }
}

/** A form that has not changed stays, with what has been entered in it. */
function replaceChanged(page: Document): void {
  const content = (section?: Element): string | undefined => section?.querySelector("ask-form")?.dataset.form ?? section?.textContent;
  const [old, next] = [document, page].map((from) => [...from.querySelectorAll("main > section")]) as [Element[], Element[]];
  for (const gone of old.slice(next.length)) gone.remove();
  next.forEach((section, i) => {
    if (content(section) == content(old[i])) return;
    const copy = document.importNode(section, true);
    if (old[i]) old[i].replaceWith(copy);
    else document.querySelector("main")!.append(copy);
  });
  document.querySelector(".forms")!.replaceWith(page.querySelector(".forms")!);
}

export function startGallery(): void {
  define("example-data-source", drawDataSource);
  document.addEventListener("askform:response", (event) => {
    void showOutcome(event.target as HTMLElement, event.detail.text);
  });
  watch(replaceChanged);
}
