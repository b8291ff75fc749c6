// A scripted model on loopback, for Anthropic's Messages API, OpenAI's Responses API and the Gemini API.
// A test takes each of the host's requests in turn, and says what the model does.

import { EventEmitter, on } from "node:events";
import { json } from "node:stream/consumers";

import { serve } from "../support/browser.ts";

const textOf = (content) => (typeof content == "string" ? content : (content ?? []).map((part) => part.text ?? textOf(part.content)).join("\n"));

const apis = {
  "/v1/messages": {
    tools: (body) => (body.tools ?? []).map((tool) => ({ ...tool, schema: tool.input_schema })),
    results: (body) => body.messages.flatMap(({ content }) => (Array.isArray(content) ? content.filter(({ type }) => type == "tool_result") : []))
      .map((result) => ({ id: result.tool_use_id, text: textOf(result.content), isError: !!result.is_error })),
    events({ id, tool, input, text }) {
      const message = { id: `msg_${id}`, type: "message", role: "assistant", model: "scripted", content: [], usage: { input_tokens: 1, output_tokens: 1 } };
      return [
        { type: "message_start", message },
        { type: "content_block_start", index: 0, content_block: tool ? { type: "tool_use", id, name: tool.name, input: {} } : { type: "text", text: "" } },
        { type: "content_block_delta", index: 0, delta: tool ? { type: "input_json_delta", partial_json: JSON.stringify(input) } : { type: "text_delta", text } },
        { type: "content_block_stop", index: 0 },
        { type: "message_delta", delta: { stop_reason: tool ? "tool_use" : "end_turn" }, usage: { output_tokens: 1 } },
        { type: "message_stop" },
      ];
    },
  },
  "/v1/responses": {
    tools: (body) => (body.tools ?? []).flatMap((tool) => (tool.type == "namespace" ? tool.tools.map((inner) => ({ ...inner, namespace: tool.name })) : tool)),
    results: (body) => body.input.filter(({ type }) => type == "function_call_output").map((result) => ({ id: result.call_id, text: textOf(result.output) })),
    events({ id, tool, input, text }) {
      const item = tool
        ? { type: "function_call", call_id: id, name: tool.name, namespace: tool.namespace, arguments: JSON.stringify(input) }
        : { type: "message", role: "assistant", id: `msg_${id}`, content: [{ type: "output_text", text }] };
      return [
        { type: "response.created", response: { id } },
        { type: "response.output_item.done", item },
        { type: "response.completed", response: { id, usage: { input_tokens: 1, output_tokens: 1, total_tokens: 2 } } },
      ];
    },
  },
  ":streamGenerateContent": {
    tools: (body) => (body.tools ?? []).flatMap((tool) => tool.functionDeclarations ?? []),
    results: (body) => body.contents.flatMap(({ parts }) => parts).flatMap((part) => part.functionResponse ?? [])
      .map(({ id, response }) => ({ id, text: response.output ?? response.error, isError: "error" in response })),
    events({ id, tool, input, text }) {
      const part = tool ? { functionCall: { id, name: tool.name, args: input } } : { text };
      return [{ candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }] }];
    },
  },
};

const serverSent = (event) => `${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`;

export async function scriptedModel() {
  const requests = new EventEmitter();
  const incoming = on(requests, "request");
  let count = 0;
  const url = await serve(async (request, response) => {
    const { pathname } = new URL(request.url, "http://x");
    const api = apis[Object.keys(apis).find((end) => pathname.endsWith(end))];
    const body = await json(request).catch(() => ({}));
    if (!api) return response.writeHead(request.url.includes("count_tokens") ? 200 : 404, { "Content-Type": "application/json" }).end('{"input_tokens":1}');
    const answer = (action) => {
      const events = api.events({ id: `call_${++count}`, ...action }).map(serverSent);
      response.writeHead(200, { "Content-Type": "text/event-stream" }).end(events.join(""));
      return `call_${count}`;
    };
    const tools = api.tools(body);
    // Hosts also ask for titles and the like, with no tools.
    if (tools.length) requests.emit("request", { body, tools, results: api.results(body), answer });
    else answer({ text: "A scripted chat" });
  });

  let waiting;
  let arriving;
  /** The request that the host is waiting on. */
  const turn = async () => (waiting ??= (await (arriving ??= incoming.next().finally(() => (arriving = undefined)))).value[0]);
  const act = async (action) => {
    const { answer, tools } = await turn();
    waiting = undefined;
    const tool = action.name && tools.find(({ name }) => name?.endsWith(action.name));
    if (action.name && !tool) throw new Error(`the host offers no ${action.name}, only ${tools.map(({ name }) => name)}`);
    return answer({ ...action, tool });
  };
  return {
    url,
    turn,
    /** How many requests the model has answered. */
    turns: () => count,
    /** Sets the waiting request aside, so that another agent's comes first. */
    async hold() {
      const held = await turn();
      waiting = undefined;
      return held;
    },
    resume: (held) => requests.emit("request", held),
    say: (text) => act({ text }),
    /** Calls the tool whose name ends so, and gives what the host then tells the model. */
    async call(name, input) {
      const id = await act({ name, input });
      return (await turn()).results.find((result) => result.id.endsWith(id));
    },
  };
}
