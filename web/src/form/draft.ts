// What a person has entered, as it is stored and as package session reads it.
// The names here are a stored format, which package drafts writes too.

/** What one question's controls hold. See Entry in package session. */
export interface Entry {
  text?: string | undefined;
  unfinished?: boolean;
  picked?: string[];
  own?: boolean | undefined;
  order?: string[];
  kept?: boolean;
  rows?: Record<string, Entry>;
  list?: Entry[];
  removed?: boolean;
  comments?: Comment[];
  /** The paths of the files of a review's diff that are marked as viewed. */
  viewed?: string[];
  files?: GivenFile[];
  /** Where a secret has been saved. */
  path?: string | undefined;
  /** Whether a secret goes to the page's app instead. */
  given?: boolean | undefined;
}

/** One entry of a file question's answer. The thumbnail is a data: address, and is never sent. */
export interface GivenFile {
  name: string;
  size: number;
  media_type: string;
  sha256?: string | undefined;
  path?: string;
  thumbnail?: string | undefined;
}

/** On the lines of a review's content, which count from 1. */
export interface Comment {
  line: number;
  end_line: number;
  text: string;
  /** Puts it on all of the diff's file that the line is in, or else on all of the content. */
  whole_file?: boolean | undefined;
  /** What is to stand in place of the lines. An empty one removes them. */
  suggestion?: string | undefined;
  /** Where it is in a diff's file. Only an agent that reads the postback itself needs them. */
  path?: string | undefined;
  file_line?: number | undefined;
}

export type State = "open" | "answered" | "declined" | "cancelled";

export interface Draft {
  /** By question id. They no longer change once the form is closed. */
  entries: Record<string, Entry | undefined>;
  note: string;
  state: State;
  /** In milliseconds since 1970, or 0 if it never was. */
  savedAt: number;
  /** The id of the question that shows, in a form of steps. */
  step?: string | undefined;
  /** The postback, once there is one. */
  reply?: string | undefined;
  /** Whether the answer went without a verdict. */
  unchecked?: boolean;
  /** Whether a listener in the page has said that it has the reply. */
  taken?: boolean;
  /** Set once a channel has taken the reply: its sentence for the record, or "". */
  receipt?: string | undefined;
}
