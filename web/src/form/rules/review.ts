import type { Entry } from "../draft";
import { standingOf, type Rules, type Standing } from "./judge";
import { trim } from "./space";

export interface ReviewRules extends Rules {
  /** The hint for comments with no verdict. */
  undecided: string;
  /** The hint for a request for changes with no words. */
  changes: string;
}

/** The control offers only lines that the content has. */
export function judgeReview(entry: Entry, rules: ReviewRules, note: string): Standing {
  const { picked: [verdict] = [], comments: all = [] } = entry;
  const comments = all
    .filter(({ text, suggestion }) => trim(text) || suggestion != undefined)
    .map((comment) => ({ ...comment, end_line: comment.end_line > comment.line ? comment.end_line : undefined }));
  if (!verdict) return standingOf({}, comments[0] ? rules.undecided : rules.required);
  const isWordless = verdict != "approve" && !comments[0] && !trim(note);
  // In quotes, the key is not shortened with the script's own "verdict".
  return standingOf({ "verdict": verdict, comments }, isWordless && rules.changes);
}
