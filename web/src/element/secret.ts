// A secret's value stays in its field, out of the draft, until Submit hands it to the channel.

import { isField, setText } from "../form/dom";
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
  /** Whether its field is in sight and holds nothing, saved or not. */
  isFree: () => boolean;
  /** Puts a text in at the cursor, and takes the focus there. */
  insert: (text: string) => void;
  /** Why the last try to save it failed, until it is changed. */
  failure?: string | undefined;
}

// A masked field drops line breaks, so it holds two code points in their place that Unicode keeps out of all texts.
const withStandIns = (text: string): string => text.replaceAll("\n", "\ufdd0").replaceAll("\r", "\ufdd1");
const withBreaks = (text: string): string => text.replaceAll("\ufdd0", "\n").replaceAll("\ufdd1", "\r");

export function addSecrets(form: Form, channel: Channel | undefined): void {
  const secrets = form.questions
    .filter(({ element }) => element.matches(".af-secret"))
    .map((question) => addSecret(form, question, channel));
  const unsaved = (): Secret[] => secrets.filter((secret) => secret.typed().trim());
  const { judge, accept } = form;
  let saving = false;
  if (secrets[0]) divertStrayText(form, secrets);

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

/**
 * Text that is typed or pasted outside a field may be a secret, and a note is shown and stored. So it goes
 * into an empty secret, or nowhere: added to one that is masked, it would spoil that unseen.
 */
function divertStrayText(form: Form, secrets: Secret[]): void {
  const say = sayOn(form.card);
  const notice = Object.assign(document.createElement("p"), { className: "af-stray", role: "alert" });
  const clear = (): void => {
    notice.remove();
  };
  form.divert = (text) => {
    const free = secrets.find((secret) => secret.isFree());
    if (free) {
      free.insert(text);
    } else if (!notice.isConnected) {
      notice.textContent = say("script.secret.stray");
      form.card.append(notice); // Last, so that no button moves as it comes and goes.
    }
    return !!free;
  };
  form.card.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    const isFiles = !!event.clipboardData?.files[0];
    if (!text || isFiles || isField(event.target as Field) || form.draft.state != "open") return;
    event.preventDefault();
    form.divert!(text);
  });
  form.card.addEventListener("focusin", clear);
  form.card.addEventListener("input", clear);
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

  form.one(".af-elsewhere", element).hidden = !!channel?.keepSecret;
  form.one(".af-kept", element).hidden = !channel?.keepSecret;
  question.read = () => ({ path });
  question.write = (entry) => (path = field.value ? undefined : entry.path);
  question.judge = (entry) => standingOf(entry.path ? { path: entry.path } : {}, !entry.path && rules.required);

  const secret: Secret = {
    question,
    typed: () => withBreaks(field.value),
    isFree: () => !!field.offsetParent && !field.disabled && !field.value && !path,
    insert(text) {
      // A break that ends a lone line has only come along with it. Several lines, such as a private key, stay whole.
      const line = text.replace(/[\r\n]+$/, "");
      const kept = /[\r\n]/.test(line) ? withStandIns(text) : line;
      field.focus();
      field.setRangeText(kept, field.selectionStart!, field.selectionEnd!, "end");
      field.dispatchEvent(new Event("input", { bubbles: true }));
    },
    async save() {
      const text = secret.typed();
      try {
        const kept = await channel!.keepSecret!(id, text);
        if (text == secret.typed()) [path, field.value] = [kept, ""];
      } catch (error) {
        secret.failure = say("script.secret.not_kept", { reason: reasonOf(error) });
      }
    },
  };
  field.oninput = () => (path = secret.failure = undefined);
  field.onpaste = (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (!/[\r\n]/.test(text)) return;
    event.preventDefault();
    secret.insert(text);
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
    if (state == "answered" || state == "declined") field.value = "";
  });
  return secret;
}
