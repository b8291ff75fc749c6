// The functions of the global askform and of the npm package. Their contracts are
// in web/npm/api.d.ts.

import type * as published from "../../npm/index";
import { parseExactly } from "./json";
import { holdModule, type Module } from "./module";

export { define } from "./own-controls";

/** JSON would write NaN as null, which asks for the default, and refuse a BigInt. */
const spelled = (_key: string, value: unknown): unknown =>
  typeof value == "bigint" || (typeof value == "number" && !isFinite(value)) ? String(value) : value;

function asText(value: unknown): string {
  if (value instanceof Uint8Array) return new TextDecoder("utf-8", { fatal: true }).decode(value);
  return typeof value == "string" ? value : JSON.stringify(value ?? null, spelled);
}

const surfaceOf = (options?: published.Options): string =>
  (typeof options == "object" ? options?.from : options) ?? "auto";

/** Never releases the module: a page that has called once will call again, perhaps offline. */
const call = async <T>(use: (module: Module) => string): Promise<T> => parseExactly(use(await holdModule().ready)) as T;

export const validate: typeof published.validate = async (form, reply, options) => {
  const args = [asText(form), reply === undefined ? undefined : asText(reply), surfaceOf(options)] as const;
  return call((module) => module.validate(...args));
};

async function resultsOf(forms: unknown[], reply: unknown): Promise<(published.ToolResult | null)[]> {
  const args = [reply === undefined ? undefined : asText(reply), ...forms.map(asText)] as const;
  return call((module) => module.toolResults(...args));
}

export const toolResult = (async (form: unknown, reply?: unknown) =>
  (await resultsOf([form], reply))[0]) as typeof published.toolResult;

export const toolResults: typeof published.toolResults = async (calls, reply) => {
  if (!calls.length) return []; // A chat that has asked nothing does not fetch the module.
  const forms = calls.map(({ input }) => input);
  const outputs = await resultsOf(forms, reply);
  return outputs.flatMap((output, i) => (output ? [{ toolCallId: calls[i]!.toolCallId, output }] : []));
};

export const onResponse: typeof published.onResponse = (element, listener) => {
  const hear = (event: published.ResponseEvent): void => {
    listener(event.detail);
    event.preventDefault();
  };
  element?.addEventListener("askform:response", hear);
  return () => element?.removeEventListener("askform:response", hear);
};

const importRequest: typeof published.import = async (request) => {
  const text = asText(request);
  return call((module) => module.import(text));
};
export { importRequest as import };

export const replyTo: typeof published.replyTo = async (request, reply, options) => {
  const args = [asText(request), asText(reply), surfaceOf(options)] as const;
  return call((module) => module.replyTo(...args));
};
