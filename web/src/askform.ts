// askform.js: defines <ask-form>, and the global askform.

import { AskForm } from "./element/element";
import { parseExactly } from "./element/json";
import { loadModule } from "./element/module";

const asText = (value: unknown): string => (typeof value == "string" ? value : JSON.stringify(value));

/**
 * Judges a reply to a form, or without one the form alone. Each is JSON text or
 * a value; a reply may also be a message with a postback in it. Rejects only
 * when the module cannot run.
 */
async function validate(form: unknown, reply?: unknown): Promise<unknown> {
  const formText = asText(form ?? null);
  const replyText = reply === undefined ? undefined : asText(reply);
  return parseExactly((await loadModule()).validate(formText, replyText));
}

// Each linked fragment on a page loads this script again.
if (!customElements.get("ask-form")) {
  Object.assign(window, { askform: { validate } });
  customElements.define("ask-form", AskForm);
}
