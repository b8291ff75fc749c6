// The functions of the global askform and of the npm package. Their contracts are
// in web/npm/index.d.ts.

import type * as published from "../../npm/index";
import { parseExactly } from "./json";
import { holdModule, type Module } from "./module";

const asText = (value: unknown): string => (typeof value == "string" ? value : JSON.stringify(value ?? null));
const surfaceOf = (from?: published.From): string => (typeof from == "object" ? from?.from : from) ?? "auto";

/** Never releases the module: a page that has called once will call again, perhaps offline. */
const call = async <T>(use: (module: Module) => string): Promise<T> => parseExactly(use(await holdModule().ready)) as T;

export const validate: typeof published.validate = async (form, reply, from) => {
  const args = [asText(form), reply === undefined ? undefined : asText(reply), surfaceOf(from)] as const;
  return call((module) => module.validate(...args));
};

const importRequest: typeof published.import = async (request) => {
  const text = asText(request);
  return call((module) => module.import(text));
};
export { importRequest as import };

export const replyTo: typeof published.replyTo = async (request, reply, from) => {
  const args = [asText(request), asText(reply), surfaceOf(from)] as const;
  return call((module) => module.replyTo(...args));
};
