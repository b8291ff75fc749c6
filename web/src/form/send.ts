// Submit, Decline and cancel(), and the ways out to the host.

import { deliver, vet } from "./channel";
import { card, host, link } from "./context";
import { onClick, one } from "./dom";
import { canonicalReply } from "./engine";
import { answers, check, close, note, questions, receipt, replyBox, state } from "./form";
import type { Answers } from "./types";

export const submit = one(".af-submit");
const copy = one("button", receipt);

/** Runs within the click, because hosts refuse a message that follows no gesture. */
const send = (action: "accept" | "decline", outcome: "answered" | "declined", given: Answers): void => {
  const json = JSON.stringify({
    ...(JSON.parse(card.getAttribute("data-af-envelope")!) as object),
    action,
    answers: given,
    note: note.value || undefined,
  });
  let text = "Form " + outcome + ".\n```json\n" + json.replaceAll("`", "\\u0060") + "\n```";
  let reply: unknown = JSON.parse(json);
  if (!INLINE && action == "accept") ({ text, reply } = canonicalReply() ?? { text, reply });

  // The record comes first: if the host then fails, the reply is there to copy.
  replyBox.value = text;
  close(outcome);
  copy.focus();
  host.dispatchEvent(new CustomEvent("askform:response", { bubbles: true, composed: true, detail: { text, reply } }));
  if (!INLINE && link().channel) deliver();
  else if (self.sendPrompt) self.sendPrompt(text);
  else self.openai?.sendFollowUpMessage({ prompt: text });
};

export const accept = (): void => {
  if (state == "open" && !check(questions) && (INLINE || vet(accept))) send("accept", "answered", answers);
};

onClick(submit, accept);

onClick(one(".af-decline"), () => {
  if (state == "open") send("decline", "declined", {});
});

// Nothing is sent: the page that cancels already knows.
host.cancel = () => {
  if (state == "open") close("cancelled");
};

// Sandboxes refuse navigator.clipboard. If this fails too, the text stays selected.
onClick(copy, () => {
  replyBox.hidden = false;
  replyBox.select();
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  document.execCommand("copy");
});
