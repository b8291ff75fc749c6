// A form that a model is still writing. What is whole so far is drawn, and nothing in it can be entered or sent:
// the card is drawn anew as the form grows, which would lose what was typed.

import { langOf, sayIn } from "../words";
import { holdModule, type Module } from "./module";
import { drawSilent } from "./silent";

/** From SoFar in package partial. With no question, the form has only its title and its language. */
interface SoFar {
  form: string;
  title: string;
  questions: number;
}

export class Streaming {
  #text = "";
  #drawn: SoFar = { form: "", title: "", questions: 0 };
  #isDue = false;
  #hasEnded = false;
  readonly #status = Object.assign(document.createElement("small"), { role: "status" });

  constructor(readonly host: HTMLElement) {
    Object.assign(host.dataset, { state: "streaming", engine: "none" });
    this.#put(titleCard(""));
  }

  /** Draws at most once to a frame, however fast the text comes. */
  show(text: string): void {
    this.#text = text;
    if (this.#isDue) return;
    this.#isDue = true;
    const { ready, release } = holdModule();
    Promise.all([ready, new Promise(requestAnimationFrame)])
      .then(([module]) => {
        this.#isDue = false;
        if (!this.#hasEnded) this.#draw(module);
      })
      .catch(() => undefined) // The whole form will meet the same fault, and say so.
      .finally(release);
  }

  focus(): void {
    Object.assign(this.#status, { tabIndex: -1 }).focus({ preventScroll: true });
  }

  /** A form that was cut off, and then cancelled, is no longer loading. */
  sayState(): void {
    const isCancelled = this.host.dataset.state == "cancelled";
    this.#status.textContent = sayIn(langOf(this.#drawn.form))(isCancelled ? "script.cancelled" : "script.loading");
  }

  /** From now on it leaves the element alone. */
  end(): void {
    this.#hasEnded = true;
  }

  #draw(module: Module): void {
    const soFar = JSON.parse(module.soFar(this.#text)) as SoFar;
    // A last question can be good at one word and bad at the next, and must not come and go.
    const hasShrunk = soFar.title == this.#drawn.title && soFar.questions < this.#drawn.questions;
    if (hasShrunk || soFar.form == this.#drawn.form) return;
    this.#drawn = soFar;
    const card = soFar.questions ? drawSilent(module, soFar.form).card : titleCard(soFar.title);
    this.#put(card.cloneNode(true) as HTMLElement); // A copy has no script behind it.
  }

  #put(card: HTMLElement): void {
    for (const part of card.children) part.setAttribute("inert", "");
    this.sayState();
    card.classList.add("af-streaming");
    card.append(this.#status);
    this.host.shadowRoot!.replaceChildren(card);
  }
}

function titleCard(title: string): HTMLElement {
  const card = Object.assign(document.createElement("div"), { className: "af-card af-box", dir: "auto" });
  card.part.add("card");
  if (!title) return card;
  const heading = card.appendChild(document.createElement("h2"));
  heading.textContent = title;
  heading.part.add("title");
  return card;
}
