// Reports the editor's text to Go, which draws what follows from it.

import { firstRender } from "../element/document";
import { holdModule } from "../element/module";
import { Documents } from "./documents";
import { addGestures, setText } from "./editor";
import { afterPause, notify, part, reason } from "./page";
import { showWidget, startPreview, type WithModule } from "./preview";
import { watch } from "./watch";

function connect(): WithModule {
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

export function startPlayground(): void {
  const withModule = connect();
  const editor = part<HTMLTextAreaElement>("editor");
  const edit = (another: boolean): void => {
    withModule((module) => {
      module.playEdit(editor.value, another);
      editor.ariaInvalid = `${part("problems").hasChildNodes()}`;
      editor.scrollTop = 0; // It has grown with the copy under it.
    });
  };
  edit(true);
  const show = startPreview(withModule);

  const documents = new Documents((text) => {
    // Until Go has drawn, the stage holds the pre-rendered first form.
    if (text != editor.value && !part("marks").hasChildNodes()) showWidget("");
    setText(editor, text);
    edit(true);
    show();
  });
  // A long form takes long to draw, and would be drawn between keystrokes.
  const showSoon = afterPause(() => Math.min(200 + editor.value.length / 40, 2000), show);
  let typedAt = -Infinity;
  editor.oninput = () => {
    if (editor.value == documents.text) return; // One insertion may fire an event for each of its lines.
    typedAt = performance.now();
    documents.typed(editor.value);
    edit(false);
    showSoon();
  };
  addGestures(editor);

  part("share").onclick = () => void share(documents);
  watch((page) => {
    documents.replace(page);
  }, () => performance.now() - typedAt < 2000);

  // What was typed before this script ran is an edit like any other.
  if (editor.value != editor.defaultValue) documents.typed(editor.value);
  void documents.follow();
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
