import { isStaticToolUIPart } from "ai";
import { Fragment, useEffect, useState, type KeyboardEvent, type SyntheticEvent } from "react";
import { createRoot } from "react-dom/client";

import { useChatWithForms, type Message } from "./use-forms.tsx";

const history = JSON.parse(localStorage.getItem("chat") ?? "[]") as Message[];

function startAgain() {
  localStorage.removeItem("chat");
  location.reload();
}

function Chat() {
  const { chat, send, form } = useChatWithForms(history);
  const isBusy = chat.status == "submitted" || chat.status == "streaming";
  useEffect(() => {
    if (chat.status != "streaming") localStorage.setItem("chat", JSON.stringify(chat.messages));
  }, [chat.status, chat.messages]);

  function draw(part: Message["parts"][number], role: string) {
    if (part.type == "text") return <p className={role}>{part.text}</p>;
    if (!isStaticToolUIPart(part) || part.state == "output-error") return null;
    // A bad form is the model's to mend, and no concern of the person's.
    const isBad = part.output?.status == "invalid" && part.output.stage == "definition";
    return (
      <>
        {!isBad && form(part)}
        {part.output?.message && <p className="user">{part.output.message}</p>}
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
          {chat.messages.map(({ id, role, parts }) =>
            parts.map((part, i) => <Fragment key={`${id} ${i}`}>{draw(part, role)}</Fragment>),
          )}
          {chat.error && <p role="alert">{chat.error.message}</p>}
        </div>
      </div>
      <Composer isBusy={isBusy} send={send} />
    </>
  );
}

function Composer({ isBusy, send }: { isBusy: boolean; send: (text: string) => Promise<void> }) {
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
      <button disabled={isBusy}>Send</button>
    </form>
  );
}

createRoot(document.querySelector("main")!).render(<Chat />);
