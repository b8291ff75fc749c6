// One showing of one form: its card, its script, and its session in the module when that runs.

import { dataOf } from "../form/dom";
import type { Draft } from "../form/draft";
import { focusLead, focusQuestion } from "../form/focus";
import { mount } from "../form/mount";
import { pieces } from "../form/pieces";
import unchecked from "../form/pieces/unchecked";
import type { Standing } from "../form/rules/judge";
import type { Form, Piece, Place, Verdict } from "../form/types";
import { addReading } from "../review/reading";
import { langOf, sayIn } from "../words";
import { addChannel } from "./channel";
import { firstRender } from "./document";
import { embedder } from "./embedder";
import { showOutline, showProblems } from "./fallback";
import { addFiles } from "./files/control";
import { byFirstFrame } from "./first-frame";
import { parseExactly } from "./json";
import { holdModule, type Module } from "./module";
import { patienceMs, showNotice, tooSlow } from "./notice";
import { addOwnControls, type OwnControls } from "./own-controls";
import { nameParts } from "./part-names";
import { draftKey, newestDraft, storesOf } from "./saved-draft";
import { addSecrets } from "./secret";

export class Showing {
  #form: Form | undefined;
  /** Present from connect until disconnect. */
  #connection: { releaseModule: () => void } | undefined;
  #ownControls: OwnControls | undefined;
  /** What the form's script has put on the element. */
  #cancel: unknown;
  /** Present while the module judges this form. */
  #session: { module: Module; handle: number } | undefined;
  /** For the postback of a card that the module drew. A pre-rendered one has passed through no model. */
  #digest = "";

  constructor(
    readonly host: Place["host"],
    readonly definition: string,
    preRendered: Element | undefined,
  ) {
    host.dataset.engine = "none";
    host.dataset.state = "open";
    if (preRendered) this.#show(preRendered);
    else showNotice(this.host, this.#say("script.loading"));
  }

  connect(): void {
    if (this.#connection) return;
    const { ready, release } = holdModule();
    const connection = (this.#connection = { releaseModule: release });
    const patience = setTimeout(() => {
      if (this.#connection == connection) this.#fail(new Error(tooSlow));
    }, patienceMs);
    addEventListener("storage", this.#catchUp);
    this.#catchUp();
    this.#ownControls?.start();
    ready
      .then((module) => {
        if (this.#connection == connection) this.#takeOver(module);
      })
      .catch((error: unknown) => {
        if (this.#connection == connection) this.#fail(error);
      })
      .finally(() => {
        clearTimeout(patience);
      });
  }

  focus(): void {
    const first = this.#form?.questions.find(({ element }) => element.offsetParent);
    // Content above the first question must not be scrolled past.
    const lead = this.#form?.all(".af-card>.af-lead")[0];
    if (lead?.offsetParent) focusLead(lead);
    else if (first) focusQuestion(this.#form!, first);
  }

  /** What has been entered here, if the element still stands for the same draft. */
  draftUnder(key: string): Draft | undefined {
    return this.#form?.key == key ? this.#form.draft : undefined;
  }

  /** Lets go of the module. The card keeps what was entered, for a later connect. */
  disconnect(): void {
    removeEventListener("storage", this.#catchUp);
    this.#ownControls?.stop();
    this.#endSession();
    this.#connection?.releaseModule();
    this.#connection = undefined;
  }

  /** Takes the element back from a stored reply, with all that had been entered. */
  resume(): void {
    const { host } = this;
    Object.assign(host.dataset, { state: "open", engine: "none" });
    if (!this.#form) {
      showNotice(host, this.#say("script.loading"));
      return;
    }
    host.shadowRoot!.replaceChildren(this.#form.card);
    Object.assign(host, { cancel: this.#cancel });
    this.#form.refresh();
  }

  readonly #catchUp = (): void => this.#form?.catchUp();

  #show(card: Element): void {
    const { host } = this;
    const cancelled = host.dataset.state == "cancelled";
    const key = draftKey(host, this.definition);
    const channel = embedder.channel?.(host, key);
    const stores: Place["stores"] = [
      ...(channel?.store ? [() => channel.store!] : []),
      ...(channel?.ownsDraft ? [] : storesOf(host, this.definition)),
    ];
    const addOurs: Piece = (form) => {
      if (channel) addChannel(form, channel);
      const byRules = form.judge;
      form.judge = (draft) => this.#judge(draft) ?? byRules(draft);
      addFiles(form, channel, byRules);
      addSecrets(form, channel);
      this.#ownControls = addOwnControls(form);
      addReading(form, channel);
      nameParts(form);
    };
    host.shadowRoot!.replaceChildren(card);
    const wanted = pieces.filter((piece) => piece != unchecked || !channel?.judges);
    this.#form = mount({ host, card: card as HTMLElement, key, stores }, [...wanted, addOurs]);
    this.#cancel = Reflect.get(host, "cancel");
    if (cancelled) host.cancel();
    if (this.#connection) this.#ownControls?.start();
    if (host.hasAttribute("data-autofocus") && window == top) byFirstFrame(this.focus.bind(this));
  }

  #takeOver(module: Module): void {
    const handle = module.open(this.definition);
    this.#session = { module, handle };
    this.host.dataset.engine = "wasm";
    if (this.#form) {
      this.#form.refresh();
      return;
    }
    const card = firstRender(() => {
      module.draw(handle);
    });
    // See package digest. The envelope is for what the script sends by itself, such as a decline.
    const { seal } = this.host.dataset;
    this.#digest = module.digest(handle) + (seal ? `.${seal}` : "");
    const envelope = { ...dataOf<object>(card, "data-af-envelope"), digest: this.#digest };
    card.setAttribute("data-af-envelope", JSON.stringify(envelope));
    this.#show(card);
  }

  /** If the module fails, the form goes on by its rules. */
  #judge(draft: Draft): Verdict | undefined {
    if (!this.#session) return undefined;
    try {
      const { module, handle } = this.#session;
      const verdict = module.judge(handle, JSON.stringify({ entries: draft.entries, note: draft.note }), this.#digest);
      const { standings, postback: text } = JSON.parse(verdict) as { standings: Standing[]; postback: string };
      return { standings, postback: text ? () => ({ text, reply: parseExactly(text.split("\n")[2]!) }) : undefined };
    } catch (error) {
      this.#fail(error);
      return undefined;
    }
  }

  #say(key: string): string {
    return sayIn(langOf(this.definition))(key);
  }

  #endSession(): void {
    const session = this.#session;
    this.#session = undefined;
    this.host.dataset.engine = "none";
    try {
      session?.module.close(session.handle);
    } catch {
      // A module that has stopped holds nothing.
    }
  }

  #fail(error: unknown): void {
    const cause = error instanceof Error ? error.message : String(error);
    const { result } = Object(error) as { result?: { problems: string[] } };
    const { host, definition } = this;
    this.#endSession();
    if (this.#form) console.info(`askform: running without WebAssembly: ${cause}`);
    else if (result && host.hasAttribute("data-quiet")) host.shadowRoot!.replaceChildren();
    else if (result) showProblems(host, definition, result.problems, !host.dataset.instanceId);
    else showOutline(host, definition, cause, newestDraft(host, definition));
  }
}
