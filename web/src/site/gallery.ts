// The gallery's page: shows the postback and the verdict under each form.

import { validate } from "../element/api";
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

export function startGallery(): void {
  document.addEventListener("askform:response", (event) => {
    void showOutcome(event.target as HTMLElement, (event as CustomEvent<{ text: string }>).detail.text);
  });
  watch(() => {
    location.reload();
  });
}
