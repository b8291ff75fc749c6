// The functions of the global askform. A form, request or reply is JSON text or a
// value; a reply may also be typed text, or a message with a postback in it.

import { parseExactly } from "./json";
import { holdModule, type Module } from "./module";

type Surface = "auto" | "json" | "text" | "askuser" | "elicit";

/** Where a reply came from, by name or as {from: name}. */
type Origin = Surface | { from?: Surface } | null;

const asText = (value: unknown): string => (typeof value == "string" ? value : JSON.stringify(value ?? null));
const surfaceOf = (origin?: Origin): string => (typeof origin == "object" ? origin?.from : origin) ?? "auto";

/** Never releases the module: a page that has called once will call again, perhaps offline. */
const call = async (use: (module: Module) => string): Promise<unknown> => parseExactly(use(await holdModule().ready));

/**
 * Judges a reply to a form, or without one the form alone. Rejects only when the
 * module cannot run, or the surface is unknown.
 */
export async function validate(form: unknown, reply?: unknown, origin?: Origin): Promise<unknown> {
  const args = [asText(form), reply === undefined ? undefined : asText(reply), surfaceOf(origin)] as const;
  return call((module) => module.validate(...args));
}

/** The form for an AskUserQuestion input, or an MCP or ACP elicitation request. */
export async function importRequest(request: unknown): Promise<unknown> {
  const text = asText(request);
  return call((module) => module.import(text));
}

/**
 * The protocol's own reply to a request, from a reply to its form. An invalid
 * reply rejects with an error whose `result` is the verdict.
 */
export async function replyTo(request: unknown, reply: unknown, origin?: Origin): Promise<unknown> {
  const args = [asText(request), asText(reply), surfaceOf(origin)] as const;
  return call((module) => module.replyTo(...args));
}
