// Reports the editor's text to Go, which draws what follows from it.

import { firstRender } from "../element/document";
import { holdModule, type WithModule } from "../element/module";
import { reasonOf } from "../element/reason";
import { Documents } from "./documents";
import { Editor } from "./editor/editor";
import { afterPause, notify, part } from "./page";
import { showWidget, startPreview } from "./preview";
import { share } from "./share";
import { watch } from "./watch";

/** From this many characters, judging at every key would hold up the typing. */
const longText = 20_000;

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
      notify(`The playground cannot run here (${reasonOf(error)}). The gallery's forms work without it.`);
    });
  };
}

export function startPlayground(): void {
  const withModule = connect();
  const standIn = part<HTMLTextAreaElement>("editor");
  let [typedAt, started] = [-Infinity, false];
  const editor = new Editor(standIn, () => {
    typedAt = performance.now();
    documents.typed(editor.text);
    if (documents.current.text.length < longText) judge();
    else judgeSoon();
    showSoon();
  });
  /** With a text, it starts afresh: that form shows for as long as the editor's is broken. */
  const judge = (lastValid?: string): void => {
    withModule((module) => {
      started = true;
      if (lastValid !== undefined) module.playEdit(lastValid, true);
      module.playEdit(editor.text, false);
      editor.markProblems();
    });
  };

  const judgeSoon = afterPause(() => 250, judge);

  const documents = new Documents((next, last) => {
    // Until Go has drawn, the stage holds the pre-rendered first form.
    if (next.text != editor.text && !started) showWidget("");
    editor.open(next.text, next.id, last.id);
    judge(next.id && next.id == last.id ? undefined : (next.lastValid ?? ""));
    show();
  });
  judge(documents.current.lastValid);
  const show = startPreview(withModule, () => editor.text);
  // A long form takes long to draw, and would be drawn between keystrokes.
  const showSoon = afterPause(() => Math.min(200 + documents.current.text.length / 40, 2000), show);

  part("share").onclick = () => void documents.link().then(share);
  part("new").onclick = () => {
    documents.startNew();
    part("pane-editor").click();
    editor.focus();
  };
  watch((page) => {
    documents.replace(page);
  }, () => performance.now() - typedAt < 2000);

  // What was typed before this script ran is an edit like any other.
  if (standIn.value != standIn.defaultValue) documents.typed(standIn.value);
  void documents.follow();
}
