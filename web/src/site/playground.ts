// Reports what happens on the playground's page to Go, which draws what follows from it.

import { firstRender } from "../element/document";
import { holdModule, type Module } from "../element/module";
import { Documents } from "./documents";
import { addGestures } from "./editor";
import { afterPause, notify, part, reason } from "./page";
import { keep, recall } from "./session";
import { startTabs } from "./tabs";
import { watch } from "./watch";

/** Runs an action once the module has started, in the order given. */
function connect(): (action: (module: Module) => void) => void {
  const ready = holdModule().ready.then((module) => {
    const drawn = firstRender(() => {
      module.playEdit("", true);
    });
    for (const region of [...drawn.children]) part(region.id).replaceWith(region);
    return module;
  });
  return (action) => {
    ready.then(action).catch((error: unknown) => {
      notify(`The playground cannot run here (${reason(error)}). The gallery's forms work without it.`);
    });
  };
}

function showWidget(form: string): void {
  const widget = document.createElement("ask-form");
  widget.dataset.form = form;
  part("stage").replaceChildren(...(form ? [widget] : []));
}

function entriesOf(form: HTMLFormElement, submitter: HTMLElement | null): string {
  const data = new FormData(form, submitter);
  return JSON.stringify(Object.fromEntries([...data.keys()].map((name) => [name, data.getAll(name)])));
}

export function startPlayground(): void {
  const withModule = connect();
  const editor = part<HTMLTextAreaElement>("editor");
  const typed = part<HTMLTextAreaElement>("typed");
  const widget = (): HTMLElement | null => part("stage").querySelector("ask-form");
  let tab = "widget";

  const edit = (another: boolean): void => {
    withModule((module) => {
      module.playEdit(editor.value, another);
      editor.ariaInvalid = `${part("problems").hasChildNodes()}`;
      editor.scrollTop = 0; // It has grown with the copy under it.
    });
  };
  const show = (): void => {
    withModule((module) => {
      const form = module.playShow(tab);
      if (form != (widget()?.dataset.form ?? "")) showWidget(form);
      part("preview").classList.toggle("empty", !form);
    });
  };
  const reply = (from: string, text: string): void => {
    withModule((module) => {
      module.playReply(from, text);
    });
  };

  const documents = new Documents((text) => {
    // Setting the same text again would move the caret, and forget what can be undone.
    if (editor.value != text) {
      editor.value = text;
      editor.closest(".editor")!.scrollTop = 0;
      showWidget("");
    }
    edit(true);
    typed.value = recall(`typed:${documents.key}`) ?? "";
    reply("text", typed.value);
    show();
  });
  const keepTyped = (): void => {
    keep(`typed:${documents.key}`, typed.value);
  };
  const showSoon = afterPause(200, show);
  editor.oninput = () => {
    if (editor.value == documents.text) return; // One insertion may fire an event for each of its lines.
    documents.typed(editor.value);
    keepTyped(); // The first keystroke has made an edit, with a key of its own.
    edit(false);
    showSoon();
  };
  addGestures(editor);

  part("stage").addEventListener("askform:response", (event) => {
    const { target, detail } = event as CustomEvent<{ text: string }>;
    withModule((module) => {
      if (target == widget()) module.playReply("widget", detail.text);
    });
  });
  part("again").onclick = () => {
    reply("widget", "");
    showWidget(widget()!.dataset.form!);
    withModule(() => widget()?.focus());
  };
  part("preview").onsubmit = (event) => {
    event.preventDefault();
    reply(tab, entriesOf(event.target as HTMLFormElement, event.submitter));
  };
  part("preview").onreset = () => {
    reply(tab, "");
  };
  typed.oninput = () => {
    keepTyped();
    reply("text", typed.value);
  };

  part("share").onclick = () => void share(documents);
  watch((page) => {
    documents.replace(page);
  });

  // What was typed before this script ran is an edit like any other.
  if (editor.value != editor.defaultValue) documents.typed(editor.value);
  edit(true);
  void documents.follow().then(() => {
    startTabs((name) => {
      tab = name;
      show();
    });
  });
}

async function share(documents: Documents): Promise<void> {
  const link = await documents.link();
  try {
    await navigator.clipboard.writeText(link);
    notify("The link is copied. The form is in the link itself, and goes to no server.");
  } catch {
    notify("The clipboard is not allowed here. Copy this link:");
    const field = Object.assign(document.createElement("input"), { value: link, readOnly: true, ariaLabel: "Link" });
    part("notice").append(field);
    field.select();
  }
}
