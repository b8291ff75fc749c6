// A finished request as a folded row, which fetches its record when it is opened.

import { say } from "../words";
import { Entry } from "./entry";
import { byline, causeOf, heading, howToCollect, isUncollected } from "./labels";
import { make } from "./parts";
import type { Summary } from "./server";
import { recordOfUse } from "./use";

function matchesOf({ matches = [] }: Summary): HTMLElement[] {
  const labels = {
    answer: say("inbox.match.answer"),
    not_chosen: say("inbox.match.not_chosen"),
    request: say("inbox.match.request"),
  };
  return matches.map((match) =>
    make("span", "quiet", make("b", "", labels[match.in]), " ", make("bdi", "", match.text)));
}

export class RecordRow {
  readonly #line = make("summary");
  readonly element = make("details", "row", this.#line);
  #summary: Summary;
  #entry: Entry | undefined;

  /** @param fresh Whether it has just ended, so that the row says what became of it. */
  constructor(
    summary: Summary,
    readonly fresh = false,
  ) {
    this.#summary = summary;
    this.#draw();
    this.element.ontoggle = () => {
      this.element.ontoggle = null;
      this.element.append(this.#record());
    };
  }

  #record(): HTMLElement {
    if (this.#summary.grant) return recordOfUse(this.#summary);
    this.#entry = new Entry(this.#summary);
    void this.#entry.load();
    return this.#entry.section;
  }

  update(summary: Summary): void {
    if (JSON.stringify(summary) == JSON.stringify(this.#summary)) return;
    this.#summary = summary;
    this.#entry?.update(summary);
    this.#draw();
  }

  #draw(): void {
    const summary = this.#summary;
    if (this.fresh) {
      // A command still runs from the left.
      const command = document.dir == "rtl" ? `\u2066${summary.subject}\u2069` : summary.subject;
      const title = say("inbox.last", { title: summary.is_approval ? `${summary.title} ${command}` : summary.title });
      this.#line.replaceChildren(...heading({ ...summary, title, subject: "" }), make("span", "", ...this.#fate()));
    } else {
      const answer = summary.answer ? [make("bdi", "gist", `→ ${summary.answer}`)] : [];
      this.#line.replaceChildren(...heading(summary), ...answer, ...matchesOf(summary), byline(summary, "date"));
    }
  }

  #fate(): (Node | string)[] {
    const summary = this.#summary;
    if (summary.status == "cancelled") return [causeOf(summary)];
    if (summary.status == "pending") return [say("inbox.saved")]; // The list has yet to tell of the answer.
    return isUncollected(summary)
      ? [`${say("inbox.uncollected.saved")} `, ...howToCollect(summary)]
      : [say("inbox.received")];
  }
}
