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
  /** Compares the answer with a value of a show_if, where the two may be spelt differently. */
  equals?: (value: string) => boolean;
}

export interface Judged {
  id: string;
  judge?: (entry: Entry) => Standing;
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
    standings.push(
      question.shows?.(standings) == false ? { hidden: true } : (question.judge?.(entries[question.id]!) ?? {}),
    );
  }
  return standings;
}
