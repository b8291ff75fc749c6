// What stands in place of a card that cannot be drawn, with one press to get a form that can.
// The messages are for the agent, so they are in English. Package askuser knows how they begin.

import type { Draft } from "../form/draft";
import { langOf, sayIn, type Say } from "../words";
import { outlineOf, titleOf } from "./outline";

const inChat = (): boolean => !!(self.sendPrompt ?? self.openai);

/** For a module that is missing, changed or forbidden. The person can still read what is asked. */
export function showOutline(host: HTMLElement, definition: string, cause: string, draft: Draft | undefined): void {
  const say = sayIn(langOf(definition));
  const message =
    `${theForm(definition)} could not start here. This is not an answer. Show it again inline: ` +
    "call elicitation_render_widget with inline: true, or run askform render --inline. " +
    "If you have neither, ask in the chat.";
  show(host, definition, [
    ...outlineOf(definition, draft, say),
    sentence("alert", say("script.cannot_start"), cause),
    ...offer(host, say, say("script.fallback.inline"), message),
  ]);
}

/** For a form that the validator refuses. If a model wrote it, that is routine, and no cause for alarm. */
export function showProblems(host: HTMLElement, definition: string, problems: string[], byModel: boolean): void {
  const say = sayIn(langOf(definition));
  const listed = problems.join("\n");
  const message =
    `${theForm(definition)} was not shown, because the validator found problems in it. This is not an answer. ` +
    `Mend them and show it again.\n\`\`\`json\n${quoted({ problems })}\n\`\`\``;
  const folded = make("details", make("summary", say("script.fallback.problems")), make("small", listed));
  const notice =
    byModel && inChat()
      ? [sentence("status", say("script.fallback.bad")), folded]
      : [sentence("alert", say("script.cannot_start"), listed)];
  show(host, definition, [...notice, ...offer(host, say, say("script.fallback.report"), message)]);
}

/** A form's text stays on its line, and cannot close a fence. */
const quoted = (value: unknown): string => JSON.stringify(value).replaceAll("`", "\\u0060");

function theForm(definition: string): string {
  const title = titleOf(definition);
  return title ? `The form ${quoted(title)}` : "The form";
}

function make<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, ...children: (string | Node)[]) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

const sentence = (role: string, text: string, cause?: string): HTMLElement =>
  Object.assign(make("p", text, cause ? make("small", cause) : ""), { role });

/** Some hosts drop a message, and none says so. So once it is sent, it stays there to copy. */
function offer(host: HTMLElement, say: Say, label: string, message: string): HTMLElement[] {
  if (!inChat() || host.dataset.state != "open") return [];
  const button = Object.assign(make("button", label), { className: "af-submit" });
  button.part.add("button");
  button.onclick = () => {
    const copy = Object.assign(make("small", message), { className: "af-message", lang: "en" });
    const receipt = Object.assign(make("p", say("script.fallback.asked"), copy), { tabIndex: -1 });
    button.replaceWith(receipt);
    receipt.focus();
    if (self.sendPrompt) self.sendPrompt(message);
    else self.openai?.sendFollowUpMessage({ prompt: message });
  };
  return [button];
}

function show(host: HTMLElement, definition: string, parts: HTMLElement[]): void {
  const card = Object.assign(make("div", ...parts), { className: "af-card af-box af-fallback", dir: "auto" });
  const lang = langOf(definition);
  if (lang) card.lang = lang;
  card.part.add("card");
  host.shadowRoot!.replaceChildren(card);
}
