// A file question where bytes can travel: through a channel, or on the event in a page.

import { judgeFiles } from "../../form/rules/files";
import type { Field, Form, Question } from "../../form/types";
import type { Channel } from "../channel";
import { FileRows } from "./list";

/** byRules is the judge that needs no module. */
export function addFiles(form: Form, channel: Channel | undefined, byRules: Form["judge"]): void {
  const questions = form.questions.filter(({ element }) => element.matches(".af-files"));
  if (!questions[0]) return;
  if (channel ? !channel.upload : (self.sendPrompt ?? self.openai)) {
    leaveOut(form, questions, byRules);
    return;
  }
  const lists = questions.map((question) => addControl(form, question, channel));
  const shown = (): FileRows[] =>
    form.draft.state == "open" ? lists.filter(({ question }) => question.element.offsetParent) : [];
  /** The question that an event is in, or else the first with room for a file. */
  const listAt = ({ target }: Event): FileRows | undefined =>
    shown().find(({ question }) => question.element.contains(target as Node)) ??
    shown().find(({ element }) => !element.firstChild) ??
    shown()[0];

  // A file that is dropped beside the zone would take the browser away from the form.
  form.card.ondragover = form.card.ondragleave = form.card.ondrop = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const list = listAt(event);
    for (const { question } of lists)
      question.element.classList.toggle("af-dragging", event.type == "dragover" && question == list?.question);
    if (event.type == "drop") void list?.add(event.dataTransfer.files);
  };
  form.card.onpaste = (event) => {
    const { files, types } = event.clipboardData!;
    // Office programs copy text with a picture of it.
    if (!files[0] || (types.includes("text/plain") && (event.target as Element).matches("input,textarea"))) return;
    event.preventDefault();
    void listAt(event)?.add(files);
  };
  if (!channel) {
    form.hooks.push(() => {
      const sent = form.draft.state == "answered" ? lists.filter(({ question }) => !question.element.hidden) : [];
      form.attached = { files: Object.fromEntries(sent.map(({ question, files }) => [question.id, files])) };
    });
  }
}

function addControl(form: Form, question: Question, channel: Channel | undefined): FileRows {
  const { element } = question;
  const zone = form.one(".af-drop", element);
  const [button, chooser] = [form.one("button", zone), form.one<Field>("input", zone)];
  const list = new FileRows(form, question, channel, button);
  const { show } = form;
  let isOpen = true;

  form.one(".af-elsewhere", element).hidden = true;
  zone.hidden = false;
  zone.after(list.element, list.announcement);
  // The question takes the focus as a whole, and hands it on.
  element.tabIndex = -1;
  element.onfocus = () => {
    button.focus();
  };
  button.onclick = () => {
    chooser.click();
  };
  chooser.onchange = () => {
    void list.add(chooser.files!);
    chooser.value = "";
  };
  form.show = (draft) => {
    isOpen = draft.state == "open";
    show(draft);
  };
  question.read = () => list.read();
  question.write = (entry) => {
    list.write(entry, isOpen);
  };
  question.judge = (entry) => judgeFiles(entry, question.rules);
  form.hooks.push(() => element.toggleAttribute("data-af-holds", !!list.read().files![0]));
  return list;
}

/** The form is sent without its files, though the validator wants them. The person has been told to attach them. */
function leaveOut(form: Form, questions: Question[], byRules: Form["judge"]): void {
  const { judge } = form;
  form.judge = (draft) => {
    const verdict = judge(draft);
    if (verdict.postback) return verdict;
    const standings = verdict.standings.map((standing, i) =>
      questions.includes(form.questions[i]!) ? { ...standing, hints: undefined } : standing,
    );
    if (standings.some(({ hints }) => hints?.[0] !== undefined)) return { standings };
    return {
      standings: byRules(draft).standings.map((standing, i) =>
        questions.includes(form.questions[i]!) ? standings[i]! : standing,
      ),
    };
  };
}
