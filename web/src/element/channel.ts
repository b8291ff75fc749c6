// Sending through an embedder that can answer back, in place of the host's globals.

import { dataOf } from "../form/dom";
import type { GivenFile, State } from "../form/draft";
import type { Form, Question, Store } from "../form/types";
import type { FetchLines } from "../review/types";
import { sayOn } from "../words";
import { reasonOf } from "./reason";

export interface Channel {
  /**
   * Sends a postback, and may give a sentence for the record. Rejects with the reason why not. If
   * sending again cannot help, the error has a `state` for the form to take: "open" or "cancelled".
   */
  deliver(text: string): Promise<string | undefined>;
  /** Whether deliver takes only an answer that the validator has passed. */
  judges?: boolean;
  /** Asks the validator about a postback that the rules could not judge. Gives a hint for each question, or "". */
  vet?(text: string): Promise<string[]>;
  /** Takes a file's bytes, and gives its entry. progress takes how many have gone. Rejects with the reason why not. */
  upload?:
    | ((question: string, file: File, progress: (bytes: number) => void, signal: AbortSignal) => Promise<GivenFile>)
    | undefined;
  /** Drops a file that upload has taken. */
  discard?(question: string, file: GivenFile): void;
  /** Saves a secret, and gives the path of its file. Rejects with the reason why not. */
  keepSecret?(question: string, text: string): Promise<string>;
  complete?: Form["complete"];
  /** For a review whose diff is from git, gives the way to more of its files' lines. */
  contextOf?(question: string): FetchLines | undefined;
  /** One more place for the draft. It should list no keys, or its old drafts are pruned. */
  store?: Store;
  /** Makes that the only place. */
  ownsDraft?: boolean;
  /** What deliver gave, for a record that it has taken before. */
  receipt?: string;
}

/** Hosts refuse a message more than five seconds after the click. */
const vetPatienceMs = 3500;
const deliveryPatienceMs = 10_000;

export function addChannel(form: Form, channel: Channel): void {
  form.complete = channel.complete;
  addDelivery(form, channel, addVetting(form, channel));
}

/** Returns a function that asks the validator, and shows what it finds. */
function addVetting(form: Form, channel: Channel): () => Promise<boolean> {
  const { judge, accept, questions } = form;
  const entryOf = ({ id }: Question): string => JSON.stringify(form.draft.entries[id] ?? null); // A report has none.
  /** The validator's hints, each with the entry that it was for. */
  let found: { entry: string; hint: string }[] = [];
  let vetting = false;
  /** The entries at the last Submit. */
  let submitted: string | undefined;

  form.judge = (draft) => ({
    standings: judge(draft).standings.map((standing, i) => {
      const vetted = found[i];
      if (!vetted || vetted.entry != entryOf(questions[i]!) || standing.hidden || standing.hints) return standing;
      return vetted.hint ? { hints: [vetted.hint] } : { ...standing, unchecked: false };
    }),
  });

  /** Resolves to whether there is a verdict. */
  const vet = async (): Promise<boolean> => {
    const entries = questions.map(entryOf);
    const answers = Object.fromEntries(questions.map(({ id }, i) => [id, form.verdict.standings[i]!.answer]));
    const timeOut = new Promise<undefined>((resolve) => setTimeout(resolve, vetPatienceMs));
    form.card.ariaBusy = "true";
    const hints = await Promise.race([
      channel
        .vet?.(JSON.stringify({ __elicitation_response__: true, answers, note: form.note.value }))
        .catch(() => undefined),
      timeOut,
    ]);
    form.card.ariaBusy = null;
    if (hints) found = entries.map((entry, i) => ({ entry, hint: hints[i] ?? "" }));
    if (form.draft.state == "open") form.passes(questions);
    return !!hints;
  };

  form.accept = () => {
    if (form.draft.state != "open" || !form.passes(questions)) return;
    if (!form.verdict.standings.some(({ unchecked }) => unchecked)) {
      accept();
      return;
    }
    const asked = (submitted = JSON.stringify(form.draft.entries));
    if (vetting) return;
    vetting = true;
    void vet().then((judged) => {
      vetting = false;
      if (submitted != JSON.stringify(form.draft.entries)) return; // Changed since, and not submitted.
      if (judged || submitted != asked) form.accept();
      else accept(); // Its record says that it is still to be checked.
    });
  };
  return vet;
}

function addDelivery(form: Form, channel: Channel, vet: () => Promise<boolean>): void {
  const say = sayOn(form.card);
  const copy = form.one("[data-af-receipt] button");
  const retry = document.createElement("button");
  const inChat = dataOf<string[]>(copy.parentElement!, "data-af-receipt")[0]!;
  const receipt = (): string | undefined => form.draft.receipt ?? channel.receipt;
  let sending = false;
  let failure = say("script.maybe_not_sent");

  const fail = (sentence: string): void => {
    [sending, failure] = [false, sentence];
    form.refresh();
  };
  /** Undoes the record of a reply that has been refused for good. */
  const takeBack = (state: State): void => {
    form.draft.reply = undefined;
    form.close(state);
    if (state != "open") return;
    form.one(".af-submit").focus();
    void vet();
  };

  form.deliver = (text) => {
    const patience = setTimeout(fail, deliveryPatienceMs, say("script.not_confirmed"));
    sending = true;
    form.refresh();
    channel
      .deliver(text)
      .then((sentence = "") => {
        [sending, form.draft.receipt] = [false, sentence];
        form.refresh();
      })
      .catch((error: unknown) => {
        const { state } = Object(error) as { state?: State };
        if (state) takeBack(state);
        fail(say("script.not_sent", { reason: reasonOf(error) }));
      })
      .finally(() => {
        clearTimeout(patience);
      });
  };
  form.whereabouts = () => (receipt() ?? (sending ? say("script.sending") : failure)) || inChat;

  retry.textContent = say("script.send_again");
  retry.onclick = () => {
    copy.focus(); // This button is about to be hidden.
    form.deliver(form.draft.reply!);
  };
  copy.after(retry);
  form.hooks.push(() => (retry.hidden = sending || receipt() !== undefined));
}
