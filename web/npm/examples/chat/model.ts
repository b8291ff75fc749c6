// A model that follows a script, and needs no key. For a real one, export a provider's model in its place.

import { generateId, simulateReadableStream } from "ai";
import { MockLanguageModelV4 } from "ai/test";
import { tool, type Form, type ToolResult } from "askform";

import { afterMessage, afterResult, type Turn } from "./script.ts";

type Prompt = Parameters<MockLanguageModelV4["doStream"]>[0]["prompt"];
type Streamed = Awaited<ReturnType<MockLanguageModelV4["doStream"]>>["stream"];
type Chunk = Streamed extends ReadableStream<infer Part> ? Part : never;

export const model = new MockLanguageModelV4({
  doStream: async ({ prompt }) => ({
    stream: simulateReadableStream({ chunks: chunksOf(nextTurn(prompt)), chunkDelayInMs: 30 }),
  }),
});

function nextTurn(prompt: Prompt): Turn {
  const parts = prompt.flatMap((message) => (message.role == "system" ? [] : [...message.content]));
  const last = parts.at(-1);
  if (last?.type == "tool-result" && last.output.type == "json") {
    const call = parts.filter((part) => part.type == "tool-call").find((it) => it.toolCallId == last.toolCallId)!;
    return afterResult(call.input as Form, last.output.value as unknown as ToolResult);
  }
  return afterMessage(last?.type == "text" ? last.text : "");
}

function chunksOf({ text, forms = [] }: Turn): Chunk[] {
  const id = generateId();
  const finish: Chunk = {
    type: "finish",
    finishReason: { unified: forms.length ? "tool-calls" : "stop", raw: undefined },
    usage: {
      inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
      outputTokens: { total: 0, text: 0, reasoning: 0 },
    },
  };
  return [
    { type: "text-start", id },
    { type: "text-delta", id, delta: text },
    { type: "text-end", id },
    ...forms.flatMap((form) => callOf(JSON.stringify(form))),
    finish,
  ];
}

/** Types a form out, a few characters at a time. */
function callOf(input: string): Chunk[] {
  const id = generateId();
  const pieces = input.match(/.{1,16}/gu) ?? [];
  return [
    { type: "tool-input-start", id, toolName: tool.name },
    ...pieces.map((delta): Chunk => ({ type: "tool-input-delta", id, delta })),
    { type: "tool-input-end", id },
    { type: "tool-call", toolCallId: id, toolName: tool.name, input },
  ];
}
