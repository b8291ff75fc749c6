// All that askform adds to the page.

import { useChat } from "@ai-sdk/react";
import type { ToolUIPart, UIDataTypes, UIMessage } from "ai";
import { attributesOf, isSettled, onResponse, openCalls, toolResults, type ToolResult } from "askform";
import type {} from "askform/react";
import { useEffect } from "react";

type Tools = { ask_form: { input: unknown; output: ToolResult } };
export type Message = UIMessage<unknown, UIDataTypes, Tools>;
type Call = ToolUIPart<Tools>;

export function useChatWithForms(messages: Message[]) {
  const chat = useChat({ messages, sendAutomaticallyWhen: isSettled });
  async function settle(calls: Call[], reply?: string) {
    for (const result of await toolResults(calls, reply)) await chat.addToolOutput({ tool: "ask_form", ...result });
  }
  const open = openCalls(chat.messages);
  useEffect(() => void settle(open), [open.at(-1)?.toolCallId]); // A bad form goes back to the model.
  const send = (text: string) => (open.length ? settle(open, text) : chat.sendMessage({ text }));
  function form(call: Call) {
    const isOver = call.state == "input-streaming" ? chat.status != "streaming" : call.state != "input-available";
    return <ask-form {...attributesOf(call)} suppressHydrationWarning
      ref={(element) => (isOver ? element?.cancel() : onResponse(element, ({ text }) => settle([call], text)))} />;
  }
  return { chat, send, form };
}
