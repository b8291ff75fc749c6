// One file in a question's list: on its way, added, or failed.

import { setText } from "../../form/dom";
import type { GivenFile } from "../../form/draft";
import type { Say } from "../../words";

/** As Size in package words. */
function sizeOf(bytes: number, say: Say, lang: string): string {
  const n = (unit: number): { n: string } => ({
    n: (bytes / unit).toLocaleString(lang || "en", {
      maximumFractionDigits: 1,
      useGrouping: false,
      numberingSystem: "latn",
    }),
  });
  if (bytes >= 1 << 20) return say("script.size.mebibytes", n(1 << 20));
  return bytes >= 1 << 10 ? say("script.size.kibibytes", n(1 << 10)) : say("script.size.bytes", n(1));
}

const make = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
): HTMLElementTagNameMap[Tag] => Object.assign(document.createElement(tag), properties);

export class Row {
  readonly element = make("li");
  readonly remove = make("button", { className: "af-while-open" });
  readonly retry = make("button", { className: "af-while-open", hidden: true });
  /** Set once it is part of the answer. */
  entry: GivenFile | undefined;
  /** Ends its upload. */
  stop: (() => void) | undefined;

  readonly #picture = make("img", { alt: "", hidden: true });
  readonly #size = make("small");
  readonly #progress = make("progress", { hidden: true });
  readonly #problem = make("p", { role: "alert", hidden: true });

  constructor(
    readonly say: Say,
    readonly lang: string,
    readonly name: string,
    /** The bytes, unless the row comes from a draft. */
    readonly file?: File,
  ) {
    const about = make("div");
    about.append(make("bdi", { textContent: name }), this.#size, this.#progress, this.#problem);
    this.element.append(this.#picture, about, this.retry, this.remove);
    [this.remove.textContent, this.retry.textContent] = [say("script.file.remove"), say("script.file.retry")];
    this.remove.ariaLabel = say("script.file.remove.name", { name });
    this.#progress.ariaLabel = name;
    if (file) setText(this.#size, sizeOf(file.size, say, lang));
  }

  showProgress(bytes: number): void {
    this.#problem.hidden = this.retry.hidden = true;
    Object.assign(this.#progress, { hidden: false, max: this.file!.size || 1, value: bytes });
  }

  showProblem(sentence: string, mayRetry = false): void {
    [this.#progress.hidden, this.#problem.hidden, this.retry.hidden] = [true, false, !mayRetry];
    setText(this.#problem, sentence);
  }

  showAdded(entry: GivenFile): void {
    this.entry = entry;
    this.#progress.hidden = true;
    setText(this.#size, sizeOf(entry.size, this.say, this.lang));
    // A draft is not to make the page fetch anything.
    if (entry.thumbnail?.startsWith("data:image/"))
      Object.assign(this.#picture, { src: entry.thumbnail, hidden: false });
  }
}
