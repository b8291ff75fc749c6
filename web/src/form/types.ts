/** Raw answers, keyed by question id or by flat key. */
export type Answers = Record<string, unknown>;

export type State = "open" | "answered" | "declined" | "cancelled";

export type Control = HTMLInputElement;

/** What the Go engine is given; see Draft in package app. */
export interface Draft {
  answers: Answers;
  note: string;
  checked: number[];
}

/** A way out that can answer back, in place of the host's globals. */
export interface Channel {
  /**
   * Sends a postback, and may give a sentence for the record. Rejects with the reason why not. If
   * sending again cannot help, the error has a `state` for the form to take: "open" or "cancelled".
   */
  deliver(text: string): Promise<string | undefined>;
  /** Judges a postback where no engine runs. Gives a hint for each question, or "". */
  vet?(text: string): Promise<string[]>;
  /** One more place for the draft. */
  storage?: Record<string, string>;
  /** Makes that the only place. */
  ownsDraft?: boolean;
}

/** What askform.js and the script of one form share. */
export interface Context {
  card: Element;
  /** Where the draft is saved. Without a key, it is not. */
  storageKey?: string | undefined;
  /**
   * Present while the Go engine runs. Draws the draft, and returns its postback,
   * or "" if it is not valid. If the engine fails, it removes itself.
   */
  render?: ((draft: Draft) => string) | undefined;
  channel?: Channel | undefined;
  /** Set by the form's script. */
  refresh?: () => void;
  focus?: () => void;
}
