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

const importRequest: typeof published.import = async (request) => {
  const text = asText(request);
  return call((module) => module.import(text));
};
export { importRequest as import };

export const replyTo: typeof published.replyTo = async (request, reply, options) => {
  const args = [asText(request), asText(reply), surfaceOf(options)] as const;
  return call((module) => module.replyTo(...args));
};
