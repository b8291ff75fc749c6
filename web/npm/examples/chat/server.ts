import type { IncomingMessage, ServerResponse } from "node:http";
import { json } from "node:stream/consumers";

import { convertToModelMessages, jsonSchema, pipeUIMessageStreamToResponse, streamText, toUIMessageStream } from "ai";
import type { UIMessage } from "ai";
import { tool } from "askform";

import { model } from "./model.ts";

const tools = { ask_form: { description: tool.description, inputSchema: jsonSchema(tool.inputSchema), strict: false } };

export async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const body = (await json(request)) as { messages: UIMessage[] };
  // Stop or a reload may have cut a call short.
  const messages = await convertToModelMessages(body.messages, { ignoreIncompleteToolCalls: true });
  const { stream } = streamText({ model, messages, tools });
  await pipeUIMessageStreamToResponse({ response, stream: toUIMessageStream({ stream }) });
}
