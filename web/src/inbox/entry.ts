// One request on the page: its form while it is open, and then its record.

import type { AskForm } from "../element/element";
import { say } from "../words";
import { DraftKeeper, entriesOf, reopened, stateOf } from "./draft";
import { byline, callPanel, make } from "./parts";
import { post, Refused, tab, type Summary, type View } from "./server";
import { widget } from "./widget";

const received = say("inbox.received");
const neverSent = (): Promise<undefined> => Promise.reject(new Error("this form is closed"));

export class Entry {
  readonly section = make("article");
  /** Whether the person has changed anything in this tab. */
  touched = false;
  /** Whether the store has this tab's answer. */
  answeredHere = false;

  readonly #notice = make("p", "notice");
  readonly #forms = make("div", "forms");
  readonly #keeper: DraftKeeper;
  #summary: Summary;
  #loading: Promise<void> | undefined;
  /** The form that the person may fill in, with what its controls hold. */
  #form: AskForm | undefined;
  #draft = "";

  constructor(
    summary: Summary,
    readonly onAnswered: () => void,
  ) {
    this.#summary = summary;
    this.#keeper = new DraftKeeper(summary.id);
    this.section.tabIndex = -1;
    this.section.ariaLabel = summary.title;
    this.#notice.role = "status";
    this.section.append(make("header", "", byline(summary), make("bdi", "id", summary.id)), this.#notice, this.#forms);
  }

  get summary(): Summary {
    return this.#summary;
  }

  get isOpen(): boolean {
    return this.#summary.status == "pending" && !this.answeredHere;
  }

  update(summary: Summary): void {
    const ended = summary.status != this.#summary.status;
    this.#summary = summary;
    this.answeredHere ||= summary.finished_by == tab;
    if (ended && !this.answeredHere && this.#loading) this.#loading = this.#loading.then(() => this.#endedElsewhere());
  }

  /** Fetches the form, the first time that the section is needed. */
  load(): Promise<void> {
    return (this.#loading ??= this.#fetch().then((view) => {
      if (view?.approval) this.#notice.after(callPanel(view.approval));
      if (view) this.#draw(view);
    }));
  }

  /** Takes up a draft from another tab, unless this one has entries that the store has not. */
  async catchUp(): Promise<void> {
    const mine = this.#draft;
    const view = this.#form?.dataset.state == "open" && this.#keeper.isSaved ? await this.#fetch() : undefined;
    if (view?.status != "pending" || !view.draft || mine != this.#draft || entriesOf(view.draft) == entriesOf(mine)) return;
    // Anywhere but in the same control, the next key could pick an option.
    const stops = (): HTMLElement[] => [...(this.#form?.shadowRoot?.querySelectorAll<HTMLElement>("input,textarea,button,summary") ?? [])];
    const focused = stops().findIndex((stop) => stop == this.#form?.shadowRoot?.activeElement);
    this.#draw(view);
    stops()[focused]?.focus();
  }

  /** An approval takes focus as a whole, so that no stray key can allow it. */
  focus(): void {
    if (this.#form && !this.#summary.is_approval) this.#form.focus();
    else this.section.focus();
  }

  /** Closes a form that was left open for the person to see. */
  file(): void {
    this.#form?.cancel();
  }

  async #fetch(): Promise<View | undefined> {
    try {
      return await post<View>("view", () => ({ id: this.#summary.id }));
    } catch (error) {
      this.#forms.append(make("p", "notice", say("inbox.cannot_show", { reason: (error as Error).message })));
      return undefined;
    }
  }

  #draw(view: View): void {
    const unsaved = this.#keeper.unsaved;
    if (view.status == "pending" || view.status == "cancelled") {
      if (unsaved) this.#keeper.save(unsaved);
      this.#forms.replaceChildren(this.#openForm(view, unsaved ?? view.draft));
      return;
    }
    this.#form = undefined;
    this.#forms.replaceChildren(this.#record(view));
    if (unsaved && entriesOf(unsaved) != entriesOf(view.draft)) {
      const onShown = (element: AskForm): void => {
        element.cancel();
      };
      this.#forms.append(widget(view.html, { draft: unsaved, deliver: neverSent, onShown }));
    }
  }

  #openForm(view: View, draft: string): AskForm {
    const { id } = this.#summary;
    this.#draft = draft;
    return (this.#form = widget(view.html, {
      draft,
      onShown: (element) => {
        if (view.status == "cancelled" || this.#summary.status == "cancelled") element.cancel();
      },
      // Only an open form's draft is saved: until the store has an answer, there is none.
      onDraft: (now) => {
        const changed = stateOf(now) == "open" && entriesOf(now) != entriesOf(this.#draft);
        this.#draft = now;
        this.touched ||= changed;
        if (changed) this.#keeper.save(now);
      },
      vet: async (reply) => (await post<{ hints: string[] }>("check", () => ({ id, reply }))).hints,
      deliver: (reply) => this.#deliver(reply),
    }));
  }

  async #deliver(reply: string): Promise<string> {
    this.touched = true;
    const body = { id: this.#summary.id, reply, draft: this.#draft };
    try {
      await post("answer", () => body);
    } catch (error) {
      if (!(error instanceof Refused) || ![404, 409, 422].includes(error.status)) throw error;
      this.#notice.textContent = say("inbox.not_sent", { reason: error.message });
      throw Object.assign(error, { state: error.status == 422 ? "open" : "cancelled" });
    }
    this.#keeper.forget();
    this.answeredHere = true;
    this.#notice.textContent = "";
    this.onAnswered();
    return received;
  }

  /** If the saved controls do not fit the form, its defaults must not pass for the answer. */
  #record(view: View): AskForm {
    const onShown = (element: AskForm): void => {
      if (element.dataset.state != view.status) element.replaceWith(make("pre", "result", `${this.#summary.title}\n${view.result}`));
    };
    return widget(view.html, { draft: view.draft, receipt: received, deliver: neverSent, onShown });
  }

  async #endedElsewhere(): Promise<void> {
    const { status } = this.#summary;
    if (status == "cancelled") this.#form?.cancel();
    const ending = status == "cancelled" ? say("inbox.was_cancelled") : status == "declined" ? say("inbox.was_declined") : say("inbox.was_answered");
    this.#notice.textContent ||= this.touched ? `${ending} ${say("inbox.entries_not_sent")}` : ending;
    const view = await this.#fetch();
    if (view && !this.touched) {
      this.#draw(view);
    } else if (view && status != "cancelled") {
      this.#keeper.keepLocally(reopened(this.#draft));
      this.#forms.append(this.#record(view));
    }
  }
}
