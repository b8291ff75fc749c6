// The editor of the form's JSON. Tab is never its key, so the focus can always leave.

import { embedded, notify, part } from "../page";
import { addQuestion } from "./add-question";
import * as cm from "./codemirror";
import { schemaHelp } from "./completion";
import { FormSchema } from "./schema";

export class Editor {
  readonly #view: cm.EditorView;
  readonly #extensions: cm.Extension;
  /** Those of the edits that have been left, each with what can be undone in it. */
  readonly #states = new Map<string, cm.EditorState>();

  /** Takes the place of the textarea that stood in until now, with its text. */
  constructor(standIn: HTMLTextAreaElement, onTyped: () => void) {
    this.#extensions = [
      cm.json(),
      cm.syntaxHighlighting(cm.classHighlighter),
      cm.lineNumbers(),
      cm.highlightSpecialChars(),
      cm.history(),
      cm.indentOnInput(),
      cm.bracketMatching(),
      cm.closeBrackets(),
      schemaHelp(new FormSchema(embedded("schema"))),
      cm.keymap.of([...cm.closeBracketsKeymap, ...cm.defaultKeymap, ...cm.historyKeymap]),
      cm.EditorView.lineWrapping,
      cm.EditorView.contentAttributes.of({
        id: "editor",
        tabindex: "0",
        "aria-labelledby": "editor-label",
        "aria-describedby": "verdict editor-keys",
      }),
      cm.EditorView.updateListener.of(({ docChanged }) => {
        if (docChanged) onTyped();
      }),
    ];
    const [focused, anchor, parent] = [
      document.activeElement == standIn,
      standIn.selectionStart,
      standIn.parentElement!,
    ];
    standIn.remove();
    this.#view = new cm.EditorView({
      parent,
      doc: standIn.value,
      selection: { anchor: focused ? anchor : 0 },
      extensions: this.#extensions,
    });
    if (focused) this.focus();
    this.#addKinds();

    document.addEventListener("click", ({ target }) => {
      const button = (target as Element).closest<HTMLElement>("#problems button");
      if (!button) return;
      const { from, to } = this.#placeOf(button);
      this.#view.dispatch({
        selection: { anchor: from, head: to },
        effects: cm.EditorView.scrollIntoView(from, { yMargin: 60 }),
      });
      this.focus();
    });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  focus(): void {
    this.#view.focus();
  }

  /** Puts in another text, with an undo history of its own. The same text again keeps its caret. */
  open(text: string, id: string | undefined, idOfLast: string | undefined): void {
    if (idOfLast) this.#states.set(idOfLast, this.#view.state);
    if (text == this.text) return;
    const left = this.#states.get(id ?? "");
    this.#view.setState(
      left?.doc.toString() === text ? left : cm.EditorState.create({ doc: text, extensions: this.#extensions }),
    );
    if (!id || id != idOfLast) this.#view.scrollDOM.scrollTop = 0;
  }

  /** Underlines the problems that Go has listed. */
  markProblems(): void {
    const problems = [...part("problems").querySelectorAll("button")];
    const marks = problems.map((button) => ({
      ...this.#placeOf(button),
      severity: "error" as const,
      message: button.lastChild!.textContent!.trim(),
    }));
    this.#view.dispatch(cm.setDiagnostics(this.#view.state, marks));
    this.#view.contentDOM.ariaInvalid = `${problems.length > 0}`;
  }

  #placeOf({ dataset }: HTMLElement): { from: number; to: number } {
    const { length } = this.#view.state.doc;
    return { from: Math.min(Number(dataset.start), length), to: Math.min(Number(dataset.end), length) };
  }

  #addKinds(): void {
    const [toggle, kinds] = [part("add"), part("kinds")];
    const show = (shown: boolean): void => {
      [toggle.ariaExpanded, kinds.hidden] = [`${shown}`, !shown];
    };
    toggle.onclick = () => {
      show(!!kinds.hidden);
    };
    kinds.onkeydown = ({ key }) => {
      if (key != "Escape") return;
      show(false);
      toggle.focus();
    };
    kinds.onclick = ({ target }) => {
      if (!(target instanceof HTMLButtonElement)) return;
      if (addQuestion(this.#view, target.value)) show(false);
      else
        notify('A question goes into the form\'s list of "fields", and there is no such list. Add one, or press New.');
    };
  }
}
