// One request on the page: its form while it is open, and then its record.

import type { AskForm } from "../element/element";
import { say } from "../words";
import { callPanel } from "./call";
import { carriesOn, DraftKeeper, entriesOf, following, reopened, stateOf } from "./draft";
import { givingFor } from "./giving";
import { byline, causeOf, howToCollect, inTerminal, isUncollected, outcomeBadge } from "./labels";
import { make } from "./parts";
import { post, Refused, tab, type Summary, type View } from "./server";
import { widget, type Wiring } from "./widget";

const neverSent = (): Promise<undefined> => Promise.reject(new Error("this form is closed"));

function endingOf(summary: Summary): string {
  if (summary.status == "answered") return say("inbox.was_answered");
  if (summary.status == "declined") return say("inbox.was_declined");
  return inTerminal(summary.cause) ?? `${say("inbox.was_cancelled")} ${causeOf(summary)}`.trim();
}

export class Entry {
  readonly section = make("article");
  /** Whether the person has entered something in this tab that no answer has carried on. */
  touched = false;
  /** Whether the store has this tab's answer. */
  answeredHere = false;

  readonly #header = make("header");
  /** It comes and goes, so it stands below the form, where it moves no control. */
  readonly #unawaited = make("p", "notice");
  readonly #context = make("p", "context");
  readonly #notice = make("p", "notice ending");
  readonly #forms = make("div", "forms", make("p", "blank", say("script.loading")));
  readonly #keeper: DraftKeeper;
  #summary: Summary;
  #loading: Promise<void> | undefined;
  /** The form that the person may fill in, with what its controls hold. */
  #form: AskForm | undefined;
  #draft = "";

  constructor(
    summary: Summary,
    /** Called when it has been answered here, or turns out to hold nothing unsent. */
    readonly onChange: () => void = () => undefined,
  ) {
    this.#summary = summary;
    this.#keeper = new DraftKeeper(summary.id);
    this.section.tabIndex = -1;
    this.section.ariaLabel = summary.title;
    this.#notice.role = "status";
    this.#context.hidden = true;
    this.section.append(this.#header, this.#notice, this.#context, this.#forms, this.#unawaited);
    this.#label();
  }

  get summary(): Summary {
    return this.#summary;
  }

  get isOpen(): boolean {
    return this.#summary.status == "pending" && !this.answeredHere;
  }

  update(summary: Summary): void {
    const ended = summary.status != this.#summary.status;
    const changed = JSON.stringify(summary) != JSON.stringify(this.#summary);
    this.#summary = summary;
    if (changed) this.#label();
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
    if (view?.status != "pending" || !view.draft || mine != this.#draft) return;
    if (entriesOf(view.draft) == entriesOf(mine)) return;
    // Anywhere but in the same control, the next key could pick an option.
    const stops = (): HTMLElement[] => [
      ...(this.#form?.shadowRoot?.querySelectorAll<HTMLElement>("input,textarea,button,summary") ?? []),
    ];
    const focused = stops().findIndex((stop) => stop == this.#form?.shadowRoot?.activeElement);
    this.#draw(view);
    stops()[focused]?.focus();
  }

  /** As a whole, it takes no key. An approval always takes the focus so, and no stray key can allow it. */
  focus(asWhole = false): void {
    this.section.focus({ preventScroll: true });
    if (!asWhole && this.isOpen && !this.#summary.is_approval) this.#form?.focus();
  }

  #label(): void {
    const summary = this.#summary;
    const open = summary.status == "pending";
    const line = byline(summary, "date");
    if (summary.is_approval) line.prepend(open ? make("span", "tag", say("inbox.approval")) : outcomeBadge(summary));
    this.#header.replaceChildren(line, make("bdi", "id", summary.id));
    const unawaited = open ? !summary.awaited && !summary.is_approval : isUncollected(summary);
    const lead = open ? say("inbox.unawaited.open") : say("inbox.uncollected.saved");
    this.#unawaited.replaceChildren(...(unawaited ? [`${lead} `, ...howToCollect(summary)] : []));
  }

  get #receipt(): string {
    return this.#summary.awaited || this.#summary.collected ? say("inbox.received") : say("inbox.saved");
  }

  #widget(view: View, wiring: Omit<Wiring, "isApproval">): AskForm {
    const { id, is_approval: isApproval } = this.#summary;
    const contextOf: Wiring["contextOf"] = (question) =>
      view.context?.includes(question)
        ? (path, from, to) => post("context", () => ({ id, question, path, from, to }))
        : undefined;
    return widget(view.html, { ...givingFor(id), ...wiring, contextOf, isApproval });
  }

  /** A closed form leaves these out. */
  #showContext({ message, description }: View): void {
    this.#context.textContent = [message.trim(), description].filter(Boolean).join("\n\n");
    this.#context.hidden = !this.#context.textContent;
  }

  async #fetch(): Promise<View | undefined> {
    try {
      return await post<View>("view", () => ({ id: this.#summary.id }));
    } catch (error) {
      this.#forms.querySelector(".blank")?.remove();
      this.#forms.append(make("p", "notice", say("inbox.cannot_show", { reason: (error as Error).message })));
      return undefined;
    }
  }

  #draw(view: View): void {
    const unsaved = this.#keeper.unsaved;
    if (view.status != "pending") this.#showContext(view);
    if (view.status == "cancelled") this.#notice.textContent ||= endingOf(this.#summary);
    if (view.status == "pending" || view.status == "cancelled") {
      if (unsaved) this.#keeper.save(unsaved);
      this.#forms.replaceChildren(this.#openForm(view, unsaved ?? view.draft));
      return;
    }
    this.#form = undefined;
    this.#forms.replaceChildren(this.#record(view));
    if (unsaved && !carriesOn(view.draft, unsaved)) {
      const onShown = (element: AskForm): void => {
        element.cancel();
      };
      this.#forms.append(this.#widget(view, { draft: unsaved, deliver: neverSent, onShown }));
    }
  }

  #openForm(view: View, draft: string): AskForm {
    const { id } = this.#summary;
    this.#draft = draft;
    return (this.#form = this.#widget(view, {
      draft,
      onShown: (element) => {
        if (view.status == "cancelled" || this.#summary.status == "cancelled") element.cancel();
      },
      // Only an open form's draft is saved: until the store has an answer, there is none.
      onDraft: (now) => {
        const changed = stateOf(now) == "open" && entriesOf(now) != entriesOf(this.#draft);
        this.#draft = following(this.#draft, now, changed);
        this.touched ||= changed;
        if (changed) this.#keeper.save(this.#draft);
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
    this.onChange();
    return this.#receipt;
  }

  /** If the saved controls do not fit the form, its defaults must not pass for the answer. */
  #record(view: View): AskForm {
    const onShown = (element: AskForm): void => {
      if (element.dataset.state == view.status) return;
      element.replaceWith(make("pre", "result", `${this.#summary.title}\n${view.result}`));
    };
    return this.#widget(view, { draft: view.draft, receipt: this.#receipt, deliver: neverSent, onShown });
  }

  async #endedElsewhere(): Promise<void> {
    const cancelled = this.#summary.status == "cancelled";
    const tell = (): void => {
      const ending = endingOf(this.#summary);
      this.#notice.textContent ||= this.touched ? `${ending} ${say("inbox.entries_not_sent")}` : ending;
    };
    if (cancelled) {
      this.#form?.cancel();
      tell();
    }
    const view = await this.#fetch();
    if (view && !cancelled && carriesOn(view.draft, this.#draft)) this.touched = false;
    tell();
    if (!view) return;
    if (!this.touched) {
      this.#draw(view);
    } else if (cancelled) {
      this.#showContext(view);
    } else {
      this.#keeper.keepLocally(reopened(this.#draft));
      this.#forms.append(this.#record(view));
    }
    this.onChange();
  }
}
