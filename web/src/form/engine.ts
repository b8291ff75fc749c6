// Hands each draft to the Go engine, while there is one.

import { parseExactly } from "../element/json";
import { link } from "./context";
import { answers, checked, hooks, note, questions, state } from "./form";

let postback = "";

/** The validator's own postback for the draft, if the engine has judged it. */
export const canonicalReply = (): { text: string; reply: unknown } | undefined =>
  postback ? { text: postback, reply: parseExactly(postback.split("\n")[2]!) } : undefined;

export const addEngineHook = (): void => {
  hooks.push(() => {
    const shown = state == "open" ? questions.flatMap((question, i) => (checked.has(question) ? [i] : [])) : [];
    postback = link().render?.({ answers, note: note.value, checked: shown }) ?? "";
  });
};
