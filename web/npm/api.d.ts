// The functions, which are all that Node.js gets.

import type { Form, ReviewQuestion } from "./form.js";

export * from "./form.js";

/** A number with more digits than a double holds. JSON.stringify writes it exactly. */
export interface ExactNumber {
  readonly rawJSON: string;
}

/** An option's value, or the person's own words. */
export type Choice = string | { other: string };

/** One entry of a `file` question's answer. Only askform on the person's machine gives a path. */
export interface GivenFile {
  name: string;
  size: number;
  media_type: string;
  sha256?: string;
  path?: string;
}

/** The answer to a `review`. */
export interface Verdict {
  verdict: "approve" | "request_changes";
  comments: NonNullable<NonNullable<ReviewQuestion["previous"]>["comments"]>;
}

/** One entry of a `rows` question's answer, by the ids of its fields. */
export type Row = Record<string, string | number | ExactNumber>;

/** The answer to a `request` is whatever its schema allows: narrow it from `unknown`. */
export type Answer =
  | Choice
  | Choice[]
  | number
  | ExactNumber
  | { [item: string]: string | { edit: string } }
  | Row[]
  | Verdict
  | GivenFile[]
  | { given: true };

/** The JSON of a postback. */
export interface Reply {
  __elicitation_response__: true;
  title: string;
  form_id: string;
  action: "accept" | "decline" | "cancel";
  /** Not yet judged: give the reply to `validate`. */
  answers: Record<string, unknown>;
  note?: string;
}

export interface Problem {
  /** The question's id, or an unknown key, or "" for the whole. */
  field: string;
  /** Stable, such as "required" or "not_an_option". */
  code: string;
  /** Worded for the agent. */
  message: string;
  /** Worded for the person. */
  hint?: string;
  /** A JSON Pointer into a bad definition. */
  path?: string;
}

interface Remarks {
  /** The person's comment. */
  note?: string;
  /** One line on what was answered, if the form has an `agent`. */
  summary?: string;
}

interface Unfinished extends Remarks {
  success: false;
  /** The good answers so far. */
  accepted?: Record<string, Answer>;
  /** What was given and not accepted, as text. */
  rejected?: Record<string, string>;
}

/** A verdict. Only "answered" carries answers to act on. */
export type Result =
  | (Remarks & { success: true; status: "answered"; responses: Record<string, Answer>; defaulted: string[] })
  | { success: true; status: "valid" }
  | (Unfinished & { status: "invalid"; stage: "definition" | "answers"; problems: string[]; errors: Problem[] })
  | (Unfinished & { status: "declined" | "cancelled" | "unanswered" })
  | (Unfinished & { status: "pending"; request_id: string });

type From = "auto" | "json" | "text" | "askuser" | "elicit" | "acp";

/** Where a reply came from. The default, "auto", takes answers, a postback anywhere in a message, or typed text. */
export type Options = { from?: From } | From | null;

/**
 * Judges a reply to a form. Each is text, UTF-8 bytes or a value. With the reply undefined
 * it judges the form alone, which is a success too: act on the status "answered". Rejects when
 * the module cannot run, `from` is unknown, or a value cannot be written as JSON.
 */
export function validate(form: unknown, reply?: unknown, options?: Options): Promise<Result>;

/** The tool with which a model asks. A call's input is a form. Leave a provider's strict mode off. */
export const tool: {
  readonly name: "ask_form";
  readonly description: string;
  readonly inputSchema: { type: "object"; properties: Record<string, object>; required: string[] };
};

/** What a model is told of its call. `success` is true only for an answer. */
export type ToolResult = Exclude<Result, { status: "valid" | "pending" }> & {
  /** What the person typed in the chat, whether or not it is an answer. */
  message?: string;
  /** What the model should do. */
  next: string;
};

/**
 * The result of a call of the tool, from its input and the person's reply: the element's `detail.text`, or whatever
 * they typed in the chat. With no reply it gives a bad form's problems, and null for a good form, which must wait.
 */
export function toolResult(form: unknown, reply: string): Promise<ToolResult>;
export function toolResult(form: unknown, reply?: string): Promise<ToolResult | null>;

/**
 * `toolResult` for one message and all the calls that are open. Of several forms, it answers only the one whose
 * questions it names. The last result has the `message`. With no reply, only bad forms have a result.
 */
export function toolResults(
  calls: readonly { toolCallId: string; input?: unknown }[],
  reply?: string,
): Promise<{ toolCallId: string; output: ToolResult }[]>;

/** As much of the AI SDK's `UIMessage` as the next functions read. Like `tool`, they are not in askform.js. */
export interface ChatMessage {
  parts: readonly {
    type: string;
    state?: string | undefined;
    toolCallId?: string | undefined;
    providerExecuted?: boolean | undefined;
    preliminary?: boolean | undefined;
  }[];
}

/** The calls of `tool` in the last message that are whole, and have no result yet. */
export function openCalls<Message extends ChatMessage>(
  messages: readonly Message[],
): Extract<Message["parts"][number], { type: "tool-ask_form" }>[];

/**
 * Whether the model's last step called tools, of any name, and each call has its result. One that was cut off
 * will never have any, and does not count. It suits `sendAutomaticallyWhen`.
 */
export function isSettled(chat: { messages: readonly ChatMessage[] }): boolean;

/** The attributes with which <ask-form> shows a call: as it is written, open, or as its record. A bad one is hidden. */
export function attributesOf(call: {
  toolCallId: string;
  state: string;
  input?: unknown;
  output?: ToolResult | undefined;
}): {
  "data-form": string;
  "data-instance-id": string;
  "data-streaming": boolean;
  "data-answers": string | undefined;
  "data-quiet": "";
  hidden: boolean;
};

/** The form for a question tool's input, an MCP or ACP elicitation request, or an AG-UI run's interrupts. */
declare function importRequest(request: unknown): Promise<Form>;
export { importRequest as import };

/**
 * The protocol's own reply to a request, from a reply to its form. An invalid or late reply
 * rejects with an error whose `result` is the verdict.
 */
export function replyTo(request: unknown, reply: unknown, options?: Options): Promise<Record<string, unknown>>;
