import type { Review } from "../form/controls/review";
import type { Comment } from "../form/draft";
import type { Form, Question } from "../form/types";
import type { Say } from "../words";

/** What package widget writes for the aids, in reading.go. */
export interface Aids {
  words: Record<string, string>;
  /** The source's lines by number, but for empty ones and those that a listing shows just as they are. */
  source: Record<number, string | undefined>;
  round?: Round;
}

/** How a review differs from its last round, in the lines of the source as it is now. See package rounds. */
export interface Round {
  /** Whether askform's own store gave the last round. Otherwise it is the agent's account. */
  recorded: boolean;
  changed: number[];
  gone: Gone[];
  dropped: string[];
  viewed: string[];
  comments: Earlier[];
}

export interface Gone {
  line: number;
  after: boolean;
  lines: string[];
}

export interface Earlier {
  /** Its line is 0 if its file is no longer in the diff. */
  comment: Comment;
  changed: boolean;
  unsent: boolean;
  quote: string;
  path: string;
}

/** One file of a diff. */
export interface DiffFile {
  /** Holds the listing, and the controls that lie over its name. */
  frame: HTMLElement;
  listing: HTMLDetailsElement;
  name: HTMLElement;
  path: string;
  /** Stands for it in a draft. It is the path, unless a log has changed that file before. */
  key: string;
  viewed: HTMLInputElement;
}

/** A review that is being read. */
export interface Reading extends Review {
  form: Form;
  question: Question;
  /** The document. */
  page: HTMLElement;
  files: DiffFile[];
  source: Aids["source"];
  say: Say;
}

/** Gives lines of a file as it will be, from 1, and how many it has. Rejects with the reason why not. */
export type FetchLines = (path: string, from: number, to: number) => Promise<{ lines: string[]; total: number }>;
