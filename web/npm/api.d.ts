// The functions, which are all that Node.js gets.

/** A form's definition. form.schema.json has each kind's keys, and `validate` is the judge. */
export interface Form {
  title: string;
  fields?: readonly Question[];
  /** Another name for `fields`. */
  questions?: readonly Question[];
  description?: string;
  /** Who is asking. */
  agent?: string;
  /** "stack", or "steps" for one question at a time. */
  layout?: string;
  form_id?: string;
  $schema?: string;
}

export interface Question {
  id: string;
  /** The kind, such as "decision". */
  type: string;
  text?: string;
  [key: string]: unknown;
}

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

/** The answer to a `review`, a `file` or a `request` has a type of its own: narrow it from `unknown`. */
export type Answer = Choice | number | ExactNumber | Choice[] | { [item: string]: string | { edit: string } };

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

interface Unfinished {
  success: false;
  /** The good answers so far. */
  accepted?: Record<string, Answer>;
  /** What was given and not accepted, as text. */
  rejected?: Record<string, string>;
  note?: string;
}

/** A verdict. Only "answered" carries answers to act on. */
export type Result =
  | { success: true; status: "answered"; responses: Record<string, Answer>; defaulted: string[]; note?: string }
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

/** The form for a question tool's input, an MCP or ACP elicitation request, or an AG-UI run's interrupts. */
declare function importRequest(request: unknown): Promise<Form>;
export { importRequest as import };

/**
 * The protocol's own reply to a request, from a reply to its form. An invalid or late reply
 * rejects with an error whose `result` is the verdict.
 */
export function replyTo(request: unknown, reply: unknown, options?: Options): Promise<Record<string, unknown>>;
