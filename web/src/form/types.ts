import type { Draft, Entry, State } from "./draft";
import type { Judge, Judged, Standing } from "./rules/judge";

/** An input or a textarea. */
export type Field = HTMLInputElement;

export type Store = Record<string, string | undefined>;

/** Where a form shows. */
export interface Place {
  host: HTMLElement & { cancel(): void };
  card: HTMLElement;
  /** The draft's key in each of the stores. */
  key: string;
  /** Each is opened on use, because a sandbox throws at a touch. */
  stores: (() => Store)[];
}

/** How one shape is entered. */
export interface Control {
  read: () => Entry;
  write: (entry: Entry) => void;
  judge: Judge;
}

/** A question that takes no answer has no control. */
export interface Question extends Judged, Partial<Control> {
  element: HTMLElement;
  /** From Rules in package session. Only the control knows their type. */
  rules: never;
  /** Whether the person has tried to leave or submit it. Only then do its hints show. */
  tried?: boolean;
}

export interface Postback {
  text: string;
  reply: unknown;
}

export interface Verdict {
  standings: Standing[];
  /** The validator's own, where it has judged the draft and found it good. */
  postback?: (() => Postback) | undefined;
}

/** One form on the page. A piece may wrap any of its actions. */
export interface Form extends Place {
  questions: Question[];
  note: Field;
  draft: Draft;
  verdict: Verdict;
  /** By question id, where they ride on the event. */
  attached?: { files?: Record<string, File[]>; secrets?: Record<string, string> };
  /** Gives the paths on the asker's machine that begin with a text. */
  complete?: ((question: string, text: string) => Promise<string[]>) | undefined;
  /** Run in order at the end of every refresh. */
  hooks: (() => void)[];

  /** These look within the card, unless told where. */
  all: <T extends HTMLElement = HTMLElement>(selector: string, within?: Element) => T[];
  /** For a part that the markup always has. */
  one: <T extends HTMLElement = HTMLElement>(selector: string, within?: Element) => T;
  /** Gives each question that matches the selector its control. */
  useControl: (selector: string, make: (element: HTMLElement, rules: never) => Control) => void;
  /** Runs an action on each store that works. */
  eachStore: (action: (store: Store) => void) => void;

  judge: (draft: Draft) => Verdict;
  /** Reads the controls into the draft, judges it, and shows the verdict. */
  refresh: () => void;
  /** Puts a draft into the controls. */
  show: (draft: Draft) => void;
  /** Shows the hints of some questions, and moves to the first. Returns whether there was none. */
  passes: (some: Question[]) => boolean;
  /** Brings a question into sight, if the layout hides it. */
  reveal?: (question: Question) => void;
  /** Moves into the box that takes what is typed on an element, such as Other's, and gives it. */
  openBox?: ((target: Element) => Field | undefined) | undefined;
  /** In a form with a secret, takes stray text in place of the note. Returns whether it has found it a field. */
  divert?: (text: string) => boolean;
  /** What Submit and Enter do. */
  submit: () => void;
  /** Sends the answers, if they pass. */
  accept: () => void;
  close: (state: State) => void;
  deliver: (text: string) => void;
  /** Says what has become of the reply. */
  whereabouts: () => string;
  /** Takes up a newer draft, if a store has one. */
  catchUp: () => void;
}

/** Adds what one mark in the markup calls for. It does nothing to a form without that mark. */
export type Piece = (form: Form) => void;
