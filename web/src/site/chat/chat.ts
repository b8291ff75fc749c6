// A small chat page, which uses only what askform.js gives to any page. It stores each
// reply as it came, and draws the whole conversation from those.

import type * as published from "../../../npm/index";
import { nextMessage, type AgentMessage } from "./agent";

declare const askform: typeof published;

interface Conversation {
  /** Part of each form's instance id, so that a new conversation opens its forms fresh. */
  id: string;
  replies: string[];
}

const key = `askform-chat:${location.pathname}`;
const log = document.querySelector("ol")!;
const newConversation = (): Conversation => ({ id: Date.now().toString(36), replies: [] });

function load(): Conversation {
  try {
    return (JSON.parse(sessionStorage.getItem(key) ?? "null") as Conversation | null) ?? newConversation();
  } catch {
    return newConversation();
  }
}

function save(conversation: Conversation): void {
  try {
    sessionStorage.setItem(key, JSON.stringify(conversation));
  } catch {
    // Then it lasts as long as the page.
  }
}

function say(text: string): HTMLElement {
  const bubble = log.appendChild(document.createElement("li"));
  bubble.appendChild(document.createElement("p")).textContent = text;
  return bubble;
}

/** Shows a message's form, as a record if it has a reply, and resolves to that reply. */
function ask({ text, form }: AgentMessage, conversation: Conversation, turn: number): Promise<string> {
  const element = document.createElement("ask-form");
  const stored = conversation.replies[turn];
  element.dataset.form = JSON.stringify(form);
  element.dataset.instanceId = `chat-${conversation.id}-${turn}`;
  if (stored) element.dataset.answers = stored;
  say(text).append(element);
  if (stored) return Promise.resolve(stored);

  if (turn > 0) element.scrollIntoView({ block: "nearest" });
  return new Promise((resolve) => {
    element.addEventListener("askform:response", ({ detail }) => {
      conversation.replies[turn] = element.dataset.answers = detail.text;
      save(conversation);
      resolve(detail.text);
    });
  });
}

async function run(conversation: Conversation): Promise<void> {
  const answers: (Record<string, unknown> | undefined)[] = [];
  save(conversation);
  for (let message = nextMessage(answers); ; message = nextMessage(answers)) {
    if (!message.form) {
      say(message.text);
      return;
    }
    const result = await askform.validate(message.form, await ask(message, conversation, answers.length));
    answers.push(result.status == "answered" ? result.responses : undefined);
  }
}

document.querySelector("button")!.onclick = () => {
  save(newConversation());
  location.reload();
};
if (location.protocol == "file:")
  say("A page opened from the disk cannot fetch the validator. Put this folder on a server, or run “askform preview”.");
else run(load()).catch((error: unknown) => say(`This chat cannot run here (${String(error)}).`));
