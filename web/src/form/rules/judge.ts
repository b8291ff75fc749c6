// This folder judges a draft where WebAssembly does not run. It touches no page. The
// rules and their hints are data from package session, and a property test holds the
// verdicts to the validator's.

import type { Draft, Entry } from "../draft";

/** How things stand with one question. See Standing in package session. */
export interface Standing {
  hidden?: boolean;
  hints?: string[] | undefined;
  /** What to send, if there are no hints. */
  answer?: unknown;
  /** Whether some rule could not be applied to this entry. */
  unchecked?: boolean;
  /** By how much a number exceeds another, exactly, in the units of scaled(). */
  excess?: (other: string) => bigint;
}

/** It is also given the standings of the questions before. */
export type Judge = (entry: Entry, earlier: Standing[]) => Standing;

export interface Judged {
  id: string;
  judge?: Judge;
  /** Takes the standings of the questions before. Without it, the question always shows. */
  shows?: (earlier: Standing[]) => boolean;
}

/** A limit, and the hint for an entry beyond it. */
export type Limit<T = number> = [limit: T, hint: string];

/** The hint for an empty entry, if that will not do. */
export interface Rules {
  required?: string;
}

/** The standing of an answer, with the hint against it if there is one. */
export const standingOf = (answer: unknown, hint: string | false | undefined): Standing =>
  hint ? { hints: [hint] } : { answer };

export function judgeDraft(questions: Judged[], entries: Draft["entries"]): Standing[] {
  const standings: Standing[] = [];
  for (const question of questions) {
    const isHidden = question.shows?.(standings) == false;
    standings.push(isHidden ? { hidden: true } : (question.judge?.(entries[question.id]!, standings) ?? {}));
  }
  return standings;
}
