// For a chat whose messages are shaped as the AI SDK's are. The contracts are in web/npm/api.d.ts.

import type * as published from "../../npm/api";

type Part = published.ChatMessage["parts"][number];

const lastParts = (messages: readonly published.ChatMessage[]): readonly Part[] => messages.at(-1)?.parts ?? [];

export const openCalls = ((messages) =>
  lastParts(messages).filter(
    ({ type, state }) => type == `tool-${TOOL.name}` && state == "input-available",
  )) as typeof published.openCalls;

export const isSettled: typeof published.isSettled = ({ messages }) => {
  const parts = lastParts(messages);
  const lastStep = parts.slice(parts.map(({ type }) => type).lastIndexOf("step-start") + 1);
  const calls = lastStep.filter((part) => part.toolCallId && !part.providerExecuted && part.state != "input-streaming");
  return calls.length > 0 && calls.every(({ state, preliminary }) => state?.startsWith("output-") && !preliminary);
};

export const attributesOf: typeof published.attributesOf = ({ toolCallId, state, input, output }) => ({
  "data-form": JSON.stringify(input ?? {}),
  "data-instance-id": toolCallId,
  "data-streaming": state == "input-streaming",
  "data-answers": output?.status == "answered" || output?.status == "declined" ? JSON.stringify(output) : undefined,
  "data-quiet": "",
  hidden: output?.status == "invalid" && output.stage == "definition",
});
