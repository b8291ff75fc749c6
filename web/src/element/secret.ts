// A secret's value stays in its field, out of the draft, until Submit hands it to the channel.

import { setText } from "../form/dom";
import type { Draft } from "../form/draft";
import { standingOf } from "../form/rules/judge";
import { judgeText, type TextRules } from "../form/rules/text";
import type { Field, Form, Question } from "../form/types";
import { sayOn } from "../words";
import type { Channel } from "./channel";
import { reasonOf } from "./reason";

interface Secret {
  question: Question;
  /** What is typed and not yet saved, or "". */
  typed: () => string;
  save: () => Promise<void>;
  /** Why the last try to save it failed, until it is changed. */
  failure?: string | undefined;
}

export function addSecrets(form: Form, channel: Channel | undefined): void {
  const secrets = form.questions.filter(({ element }) => element.matches(".af-secret")).map((question) => addSecret(form, question, channel));
  const unsaved = (): Secret[] => secrets.filter((secret) => secret.typed().trim());
  const { judge, accept } = form;
  let saving = false;

  // The engine is told of a path that is yet to be, and the rules judge the value.
  form.judge = (draft) => {
    const entries: Draft["entries"] = { ...draft.entries };
    for (const { question } of unsaved()) entries[question.id] = { path: "to be saved" };
    const verdict = judge({ ...draft, entries });
    for (const { question, typed, failure } of unsaved()) {
      const standing = verdict.standings[form.questions.indexOf(question)]!;
      if (standing.hidden) continue;
      standing.hints = failure ? [failure] : judgeText({ text: typed() }, question.rules).hints;
      verdict.postback = undefined;
    }
    return verdict;
  };

  form.accept = () => {
    for (const secret of secrets) secret.failure = undefined;
    if (saving || !form.passes(form.questions)) return;
    const due = unsaved().filter(({ question }) => !question.element.hidden);
    if (!due[0]) {
      accept();
      return;
    }
    saving = true;
    void Promise.all(due.map(({ save }) => save())).then(() => {
      saving = false;
      if (form.passes(form.questions) && !due.some(({ typed }) => typed())) accept();
    });
  };
}

function addSecret(form: Form, question: Question, channel: Channel | undefined): Secret {
  const { element, id } = question;
  const rules: TextRules = question.rules;
  const field = form.one<Field>("input", element);
  const say = sayOn(form.card);
  const mask = element.getAttribute("data-af-mask")!;
  const echo = field.insertAdjacentElement("afterend", document.createElement("p"))!;
  const slot = form.one(".af-slot", element);
  let path: string | undefined;
  /** A text of several lines, such as a private key, whose breaks the field has dropped. */
  let pasted = "";
  const flat = (): string => pasted.replace(/[\r\n]/g, "");

  form.one(".af-elsewhere", element).hidden = !!channel?.keepSecret;
  form.one(".af-kept", element).hidden = !channel?.keepSecret;
  question.read = () => ({ path });
  question.write = (entry) => (path = field.value ? undefined : entry.path);
  question.judge = (entry) => standingOf(entry.path ? { path: entry.path } : {}, !entry.path && rules.required);

  const secret: Secret = {
    question,
    typed: () => (pasted && field.value.includes(flat()) ? field.value.replace(flat(), () => pasted) : field.value),
    async save() {
      const text = secret.typed();
      try {
        const kept = await channel!.keepSecret!(id, text);
        if (text == secret.typed()) [path, field.value, pasted] = [kept, "", ""];
      } catch (error) {
        secret.failure = say("script.secret.not_kept", { reason: reasonOf(error) });
      }
    },
  };
  field.oninput = () => (path = secret.failure = undefined);
  field.onpaste = ({ clipboardData }) => {
    const text = clipboardData?.getData("text").replace(/[\r\n]+$/, "") ?? "";
    if (!text.includes("\n")) return true;
    // Browsers differ in what they make of a break, so the text is put in here.
    pasted = text;
    field.setRangeText(flat(), field.selectionStart!, field.selectionEnd!, "end");
    field.dispatchEvent(new Event("input", { bubbles: true }));
    return false;
  };
  field.onkeydown = ({ key, repeat, isComposing }) => {
    if (key == "Enter" && !repeat && !isComposing) form.submit();
  };

  form.hooks.push(() => {
    const { state } = form.draft;
    field.disabled = state != "open" || !channel?.keepSecret;
    field.placeholder = path ? mask : "";
    field.ariaInvalid = `${!!slot.textContent}`;
    setText(echo, state == "answered" && path ? mask : "");
    (echo as HTMLElement).hidden = !echo.textContent;
    element.toggleAttribute("data-af-holds", state == "answered" && !!path);
    if (state == "answered" || state == "declined") field.value = pasted = "";
  });
  return secret;
}
