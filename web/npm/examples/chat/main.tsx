import { isStaticToolUIPart } from "ai";
import { isSettled } from "askform";
import { Fragment, useEffect, useState, type KeyboardEvent, type SyntheticEvent } from "react";
import { createRoot } from "react-dom/client";

import { useChatWithForms, type Message } from "./use-forms.tsx";

type Part = Message["parts"][number];

const history = JSON.parse(localStorage.getItem("chat") ?? "[]") as Message[];

function startAgain() {
  localStorage.removeItem("chat");
  location.reload();
}

/** A message's parts, in a list for each time that the model was called. */
function stepsOf({ parts }: Message): Part[][] {
  const steps: Part[][] = [[]];
  for (const part of parts) {
    if (part.type == "step-start") steps.push([]);
    else steps.at(-1)!.push(part);
  }
  return steps;
}

const isWholeCall = (part: Part) => isStaticToolUIPart(part) && part.state != "input-streaming";

function Chat() {
  const { chat, send, form } = useChatWithForms(history);
  const isBusy = chat.status == "submitted" || chat.status == "streaming";
  const messages = chat.messages.filter((message) => stepsOf(message).flat().length > 0);
  const last = messages.at(-1);
  // As after a reload, a failure or Stop.
  const isReplyOwed = !isBusy && (last?.role == "user" || isSettled({ messages }));

  // Half a step is worth keeping once it has a form, in which the person may be typing.
  useEffect(() => {
    const isWorthKeeping = chat.status != "streaming" || (last && stepsOf(last).at(-1)!.some(isWholeCall));
    if (isWorthKeeping) localStorage.setItem("chat", JSON.stringify(messages));
  }, [chat.status, chat.messages]);

  /** What the person typed beside a step's forms comes after all of them. */
  function draw(step: Part[], role: string) {
    const typed = step.filter(isStaticToolUIPart).find((call) => call.output?.message)?.output?.message;
    return (
      <>
        {step.map((part, i) => (
          <Fragment key={i}>
            {part.type == "text" && <p className={role}>{part.text}</p>}
            {isStaticToolUIPart(part) && form(part)}
          </Fragment>
        ))}
        {typed && <p className="user">{typed}</p>}
      </>
    );
  }

  return (
    <>
      <header>
        <h1>A chat with forms</h1>
        <button onClick={startAgain}>New chat</button>
      </header>
      <div role="log">
        <div>
          {messages.map((message) =>
            stepsOf(message).map((step, i) => <Fragment key={message.id + i}>{draw(step, message.role)}</Fragment>),
          )}
          {chat.error && <p role="alert">{chat.error.message}</p>}
          {isReplyOwed && (
            <p role="status">
              The reply did not arrive. <button onClick={() => chat.sendMessage()}>Continue</button>
            </p>
          )}
        </div>
      </div>
      <Composer isBusy={isBusy} send={send} stop={chat.stop} />
    </>
  );
}

interface ComposerProps {
  isBusy: boolean;
  send: (text: string) => Promise<void>;
  stop: () => Promise<void>;
}

function Composer({ isBusy, send, stop }: ComposerProps) {
  const [text, setText] = useState("");
  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (isBusy || !text.trim()) return;
    setText("");
    send(text).catch(() => setText(text));
  }
  function submitOnEnter(event: KeyboardEvent) {
    if (event.key == "Enter" && !event.shiftKey && !event.nativeEvent.isComposing) submit(event);
  }
  return (
    <form onSubmit={submit}>
      <textarea aria-label="Message" placeholder="Ask me to plan a dinner" autoFocus value={text}
        onChange={(event) => setText(event.target.value)} onKeyDown={submitOnEnter} />
      {isBusy && <button type="button" onClick={stop}>Stop</button>}
      <button disabled={isBusy}>Send</button>
    </form>
  );
}

createRoot(document.querySelector("main")!).render(<Chat />);
