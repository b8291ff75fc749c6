// The tabs' panels: reports to Go what is answered in them.

import type { WithModule } from "../element/module";
import { startEmbed } from "./embed";
import { part } from "./page";
import { keep, recall } from "./session";
import { startTabs } from "./tabs";

const widget = (): HTMLElement | null => part("stage").querySelector("ask-form");

export function showWidget(form: string): void {
  const element = document.createElement("ask-form");
  element.dataset.form = form;
  part("stage").replaceChildren(...(form ? [element] : []));
}

function entriesOf(form: HTMLFormElement, submitter: HTMLElement | null): string {
  const data = new FormData(form, submitter);
  return JSON.stringify(Object.fromEntries([...data.keys()].map((name) => [name, data.getAll(name)])));
}

/** Returns the function that brings the open tab up to date with the editor, whose text is given. */
export function startPreview(withModule: WithModule, text: () => string): () => void {
  const typed = part<HTMLTextAreaElement>("typed");
  const showCode = startEmbed(withModule, text);
  let tab = "widget";

  const show = (): void => {
    withModule((module) => {
      const form = module.playShow(tab);
      if (form != (widget()?.dataset.form ?? "")) showWidget(form);
      part("preview").classList.toggle("empty", !form);
      if (tab == "embed") showCode(form);
    });
  };
  const reply = (sent: string, submitted = false, source: Element = typed): void => {
    const from = tab;
    withModule((module) => {
      if (!source.isConnected) return; // It was a form that has since been replaced.
      module.playReply(from, sent);
      if (submitted) part("outcome").querySelector("[role=status]")!.scrollIntoView({ block: "nearest" });
    });
  };

  part("stage").addEventListener("askform:response", (event) => {
    reply(event.detail.text, true, event.target as Element);
  });
  part("again").onclick = () => {
    reply("");
    showWidget(widget()!.dataset.form!);
    withModule(() => widget()?.focus());
  };

  for (const panel of [part("askuser-panel"), part("elicit-panel")]) {
    panel.onsubmit = (event) => {
      event.preventDefault();
      reply(entriesOf(event.target as HTMLFormElement, event.submitter), true);
    };
    panel.oninput = panel.onreset = () => {
      reply("");
    };
  }

  // The words stay when the form changes, but answer the new one only if the person says so.
  typed.value ||= recall("typed") ?? "";
  typed.oninput = part("judge").onclick = () => {
    keep("typed", typed.value);
    reply(typed.value);
  };

  startTabs((name) => {
    tab = name;
    show();
  });
  return show;
}
