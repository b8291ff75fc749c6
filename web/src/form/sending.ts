// Submit, Decline and cancel(), the way out to the host, and the reply to copy.

import { dataOf, setText } from "./dom";
import type { Field, Form, Postback } from "./types";

export function addSending(form: Form): void {
  const { host, one } = form;
  const receipt = one("[data-af-receipt]");
  const [inChat, noChat, copied, notCopied] = dataOf<[string, string, string, string]>(receipt, "data-af-receipt");
  const [copy, remark, box] = receipt.children as unknown as [HTMLElement, HTMLElement, Field];

  /** Writes what Postback in package schema does. */
  const postbackOf = (action: string, state: string, answers: object): Postback => {
    const json = JSON.stringify({
      ...dataOf<object>(form.card, "data-af-envelope"),
      action,
      answers,
      note: form.note.value || undefined,
    });
    return {
      text: "Form " + state + ".\n```json\n" + json.replaceAll("`", "\\u0060") + "\n```",
      reply: JSON.parse(json),
    };
  };

  /** Runs within the click, because hosts refuse a message that follows no gesture. */
  const send = (state: "answered" | "declined", detail: Postback): void => {
    if (form.draft.state != "open") return;
    // The record comes first: if the host then fails, the reply is there to copy.
    form.draft.reply = detail.text;
    form.close(state);
    copy.focus();
    form.draft.taken = !host.dispatchEvent(
      new CustomEvent("askform:response", {
        bubbles: true,
        composed: true,
        cancelable: true,
        detail: { ...detail, ...form.attached },
      }),
    );
    form.refresh();
    form.deliver(detail.text);
  };

  form.accept = () => {
    if (!form.passes(form.questions)) return;
    const { standings, postback } = form.verdict;
    send(
      "answered",
      postback?.() ??
        postbackOf(
          "accept",
          "answered",
          Object.fromEntries(form.questions.map(({ id }, i) => [id, standings[i]!.answer])),
        ),
    );
  };
  form.submit = () => {
    form.accept();
  };
  form.deliver = (text) => {
    if (self.sendPrompt) self.sendPrompt(text);
    else self.openai?.sendFollowUpMessage({ prompt: text });
  };
  form.whereabouts = () => ((self.sendPrompt ?? self.openai) ? inChat : form.draft.taken ? "" : noChat);

  one(".af-submit").onclick = () => {
    form.submit();
  };
  one(".af-decline").onclick = () => {
    send("declined", postbackOf("decline", "declined", {}));
  };
  // Nothing is sent: the page that cancels already knows.
  host.cancel = () => {
    if (form.draft.state == "open") form.close("cancelled");
  };

  // Sandboxes refuse navigator.clipboard. If this fails too, the text stays selected.
  copy.onclick = () => {
    box.hidden = false;
    box.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated
    box.hidden = document.execCommand("copy");
    setText(remark, box.hidden ? copied : notCopied);
    if (box.hidden) copy.focus();
  };

  form.hooks.push(() => {
    box.value = form.draft.reply ?? "";
    receipt.hidden = !box.value;
    setText(remark, form.whereabouts());
  });
}
