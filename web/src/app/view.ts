// Shows the form that a tool's result carries, and links it to the server and the chat.

import { download, fromBase64 } from "../element/download";
import { embedder } from "../element/embedder";
import { preRenderedIn, type AskForm } from "../element/element";
import { langOf, say } from "../words";
import { leaveFullScreen, offerFullScreen } from "./full-screen";
import { request } from "./host";
import { saveState, state, store } from "./state";
import { upload } from "./upload";

export interface ToolResult {
  isError?: boolean;
  structuredContent?: Output | null | undefined;
  _meta?: { "askform/view"?: View } | null | undefined;
}

/** This and View are as package mcpserver writes them. */
interface Output {
  status?: string;
  problems?: string[];
  errors?: { field: string; hint?: string }[];
  field_ids?: string[];
  instance_id?: string;
  next?: string;
}

interface View {
  html: string;
  field_ids: string[];
  /** The questions that the server takes uploads for, by id. */
  files?: Record<string, object>;
}

/** Set once the host has answered the handshake. Without it, ChatGPT's own calls serve. */
export const bridge = { open: false };

const main = document.querySelector("main")!;
const shownForm = (): AskForm | null => main.querySelector<AskForm>("ask-form");
let cancelled = false;

export function tell(sentence: string): void {
  if (!shownForm()) main.textContent = sentence;
}

export function cancel(): void {
  cancelled = true;
  shownForm()?.cancel();
  leaveFullScreen();
  tell(say("script.cancelled"));
}

const callTool = (name: string, args: object): Promise<ToolResult> =>
  !bridge.open && self.openai?.callTool
    ? (self.openai.callTool(name, args) as Promise<ToolResult>)
    : request("tools/call", { name, arguments: args });

function elementOf({ html }: View): HTMLElement {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content.firstElementChild as HTMLElement;
}

/** Hosts replay a result without its _meta. Then the server renders the input again. */
export async function showResult(result: ToolResult, input: Promise<object>): Promise<void> {
  if (shownForm()) return;
  const { problems, field_ids, instance_id, next } = result.structuredContent ?? {};
  state.instance ??= instance_id;
  if (problems ?? (result.isError || field_ids?.length == 0)) {
    tell(problems || result.isError ? [say("script.cannot_show"), ...(problems ?? [])].join("\n") : (next ?? ""));
    return;
  }
  const again = async (): Promise<ToolResult> => callTool("elicitation_render_widget", { ...(await input), app: true });
  const view = result._meta?.["askform/view"] ?? (await again().catch(() => result))._meta?.["askform/view"];
  if (!view) tell(say("script.cannot_start"));
  else if (!shownForm()) show(view);
}

function show(view: View): void {
  const element = elementOf(view);
  const { dataset } = element;
  document.documentElement.lang = langOf(dataset.form!) || "en";
  dataset.instanceId = state.instance ??= dataset.instanceId;

  embedder.channel = () => ({
    store,
    deliver,
    upload:
      Object.keys(view.files ?? {})[0] === undefined
        ? undefined
        : (id, ...rest) => upload(callTool, view.files![id]!, ...rest),
    async vet(reply) {
      const result = await callTool("elicitation_collect_response", { form: dataset.form, reply, from: "json" });
      if (!result.structuredContent?.status) throw new Error("the tool gave no verdict");
      return view.field_ids.map((id) => result.structuredContent?.errors?.find(({ field }) => field == id)?.hint ?? "");
    },
  });
  const isReview = !!preRenderedIn(element)?.querySelector("[data-af-review]");
  main.replaceChildren(element);
  if (isReview) offerFullScreen(element);
  if (cancelled) cancel();
}

async function deliver(text: string): Promise<undefined> {
  void saveState(); // A host may take the view down as soon as it has the message.
  if (!bridge.open && self.sendPrompt) {
    self.sendPrompt(text);
  } else if (!bridge.open && self.openai) {
    await self.openai.sendFollowUpMessage({ prompt: text });
  } else {
    const { isError } = await request<{ isError?: boolean }>("ui/message", {
      role: "user",
      content: [{ type: "text", text }],
    });
    if (isError) throw new Error(say("script.host_refused"));
  }
  leaveFullScreen(); // The chat goes on.
}

embedder.module = async () => {
  const { assets, module } = main.dataset;
  const beside = assets && (await download(assets).catch(() => undefined));
  if (beside) return beside;
  const { contents } = await request<{ contents: { blob: string }[] }>("resources/read", { uri: module });
  return fromBase64(contents[0]!.blob);
};
