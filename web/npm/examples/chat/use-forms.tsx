// All that askform adds to the page.

import { useChat } from "@ai-sdk/react";
import { isStaticToolUIPart, lastAssistantMessageIsCompleteWithToolCalls as sendAutomaticallyWhen } from "ai";
import type { ToolUIPart, UIDataTypes, UIMessage } from "ai";
import { onResponse, toolResult, type ToolResult } from "askform";
import type {} from "askform/react";

type Tools = { ask_form: { input: unknown; output: ToolResult } };
export type Message = UIMessage<unknown, UIDataTypes, Tools>;
type Call = ToolUIPart<Tools>;

export function useChatWithForms(messages: Message[]) {
  const chat = useChat({ messages, sendAutomaticallyWhen, onToolCall: ({ toolCall }) => void settle(toolCall) });
  async function settle({ toolCallId, input }: Pick<Call, "toolCallId" | "input">, reply?: string) {
    const output = await toolResult(input, reply);
    if (output) await chat.addToolOutput({ tool: "ask_form", toolCallId, output });
  }
  const open = chat.messages.at(-1)?.parts.filter(isStaticToolUIPart).findLast((it) => it.state == "input-available");
  const send = (text: string) => (open ? settle(open, text) : chat.sendMessage({ text }));
  const form = (call: Call) => <ask-form data-form={JSON.stringify(call.input)} data-instance-id={call.toolCallId}
    data-streaming={call.state == "input-streaming"} suppressHydrationWarning
    data-answers={call.output?.success ? JSON.stringify(call.output) : undefined}
    ref={(element) => (call.output ? element?.cancel() : onResponse(element, ({ text }) => settle(call, text)))} />;
  return { chat, send, form };
}
