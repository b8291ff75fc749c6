// The files of one question, from the moment that they are chosen.

import { setText } from "../../form/dom";
import type { Entry, GivenFile } from "../../form/draft";
import { hintAgainst, withoutThumbnail, type FileRules } from "../../form/rules/files";
import type { Form, Question } from "../../form/types";
import { sayOn, type Say } from "../../words";
import type { Channel } from "../channel";
import { reasonOf } from "../reason";
import { entryOf, summaryOf, thumbnailOf } from "./reading";
import { Row } from "./row";

export class FileRows {
  readonly element = Object.assign(document.createElement("ul"), { className: "af-given" });
  readonly announcement = Object.assign(document.createElement("small"), {
    className: "af-announcement",
    role: "status",
  });
  #rows: Row[] = [];
  /** Those that were refused at sight. They are only a message, which the next choice clears. */
  readonly #refused = new Set<Row>();
  /** Those whose first bytes are being read. They have no row yet. */
  #lookingAt: File[] = [];

  constructor(
    readonly form: Form,
    readonly question: Question,
    readonly channel: Channel | undefined,
    /** Where the focus goes when its row does. */
    readonly chooser: HTMLElement,
  ) {}

  get #say(): Say {
    return sayOn(this.form.card);
  }

  /** The bytes of those that have been added here. */
  get files(): File[] {
    return this.#rows.flatMap(({ entry, file }) => (entry && file ? [file] : []));
  }

  read(): Entry {
    const waiting = [...this.#counted().filter(({ entry }) => !entry), ...this.#lookingAt];
    return {
      files: this.#rows.flatMap(({ entry }) => entry ?? []),
      unfinished: waiting.length > 0,
      text: waiting.map(({ name }) => name).join("\n"),
    };
  }

  /** A draft has no bytes. So a file that was on its way, or that only a page held, has to be added again. */
  write({ files = [], text = "" }: Entry, isOpen: boolean): void {
    const before = this.#rows;
    const kept = (fits: (row: Row) => boolean): Row | undefined =>
      before.find((row) => !this.#rows.includes(row) && fits(row));
    this.#rows = [];
    for (const entry of files)
      this.#rows.push(
        kept((row) => JSON.stringify(row.entry) == JSON.stringify(entry)) ??
          this.#restored(entry.name, entry.path || !isOpen ? entry : undefined),
      );
    for (const name of text.split("\n").filter(Boolean))
      this.#rows.push(kept((row) => !row.entry && row.name == name) ?? this.#restored(name));
    this.#rows.push(...before.filter((row) => row.stop && !this.#rows.includes(row)));
    this.element.replaceChildren(...this.#rows.map(({ element }) => element));
  }

  /** The form waits while the files are looked at, so that it cannot be sent without them. */
  async add(chosen: Iterable<File>): Promise<void> {
    const files = [...chosen];
    this.#lookingAt.push(...files);
    this.form.refresh();
    const summaries = await Promise.all(files.map(summaryOf));
    this.#lookingAt = this.#lookingAt.filter((file) => !files.includes(file));
    if (this.form.draft.state != "open") return;

    for (const row of this.#refused) this.#drop(row);
    const taken: File[] = [];
    for (const [i, file] of files.entries()) {
      const refusal = this.#hintAgainst(file, summaries[i]) ?? this.#makeRoom(file, taken);
      const row = this.#newRow(file.name, file, summaries[i]);
      this.#rows.push(row);
      this.element.append(row.element);
      if (refusal) {
        this.#refused.add(row);
        row.showProblem(this.#say("script.file.failed", { reason: refusal }));
      } else {
        taken.push(file);
        void this.#send(row, file, summaries[i]!);
      }
    }
    this.form.refresh();
  }

  #hintAgainst({ name }: File, summary: GivenFile | undefined): string | undefined {
    return summary ? hintAgainst(summary, this.question.rules) : this.#say("script.file.unreadable", { name });
  }

  /** Takes out what a file replaces, or else says why there is no room. taken are those that came with it. */
  #makeRoom(file: File, [kept]: File[]): string | undefined {
    const [most, tooMany] = (this.question.rules as FileRules).most;
    if (most == 1 && kept) return this.#say("script.file.kept", { name: kept.name });
    // A lone file is replaced, and the same file again mends a row that has failed.
    const isReplaced = ({ entry, stop, name }: Row): boolean => most == 1 || (!entry && !stop && name == file.name);
    for (const row of this.#counted().filter(isReplaced)) this.#drop(row);
    return this.#counted().length >= most ? tooMany : undefined;
  }

  #counted(): Row[] {
    return this.#rows.filter((row) => !this.#refused.has(row));
  }

  #restored(name: string, entry?: GivenFile): Row {
    const row = this.#newRow(name);
    if (entry) row.showAdded(entry);
    else row.showProblem(this.#say("script.file.again"));
    return row;
  }

  #newRow(name: string, file?: File, summary?: GivenFile): Row {
    const row = new Row(this.#say, this.form.card.lang, name, file);
    row.remove.onclick = () => {
      this.chooser.focus();
      this.#drop(row);
      setText(this.announcement, this.#say("script.file.removed", { name }));
      this.form.refresh();
    };
    row.retry.onclick = () => {
      row.remove.focus();
      void this.#send(row, file!, summary!);
    };
    return row;
  }

  #drop(row: Row): void {
    row.stop?.();
    row.element.remove();
    this.#refused.delete(row);
    this.#rows = this.#rows.filter((other) => other != row);
    if (row.entry) this.channel?.discard?.(this.question.id, withoutThumbnail(row.entry));
  }

  async #send(row: Row, file: File, summary: GivenFile): Promise<void> {
    const controller = new AbortController();
    const progress = (bytes: number): void => {
      row.showProgress(bytes);
    };
    row.stop = () => {
      controller.abort();
    };
    progress(0);
    try {
      const uploaded = this.channel?.upload?.(this.question.id, file, progress, controller.signal);
      const [entry, thumbnail] = await Promise.all([uploaded ?? entryOf(file, summary), thumbnailOf(file)]);
      row.showAdded({ ...entry, thumbnail });
      setText(this.announcement, this.#say("script.file.added", { name: row.name }));
    } catch (error) {
      // To an upload, a file that has gone looks like a broken connection.
      const isReadable = !!(await summaryOf(file));
      const reason = isReadable ? `${reasonOf(error)}.` : this.#say("script.file.unreadable", { name: row.name });
      row.showProblem(this.#say("script.file.failed", { reason }), isReadable);
    }
    row.stop = undefined;
    this.form.refresh();
  }
}
