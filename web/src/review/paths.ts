// A comment on a diff says which file and line it is on. An MCP App's reply goes through the model,
// and askform then adds nothing from a diff that the model has not been given.

import { dataOf } from "../form/dom";
import type { Comment } from "../form/draft";
import type { Box } from "../form/review/comments";
import type { Reading } from "./types";

/** As placeInFile in package validator. */
function placeOf({ lines }: Reading, { span, rest }: Box): Pick<Comment, "path" | "file_line"> {
  const parts = lines.parts.slice(span[0], span[1] + 1);
  const listing = parts[0]!.closest("[data-af-file]");
  if (!listing) return {};
  const [path, oldPath] = dataOf<string[]>(listing, "data-af-file");
  const numbered = rest.whole_file ? [] : parts.filter((part) => part.dataset.afLineNumber);
  const replaced = rest.suggestion == undefined ? undefined : numbered.find((part) => !part.matches(".af-removed"));
  const first = replaced ?? numbered[0];
  const name = first?.matches(".af-removed") ? oldPath : path;
  return { ...(name && { path: name }), ...(first && { file_line: +first.dataset.afLineNumber! }) };
}

export function namePlaces(reading: Reading): void {
  const { question, comments } = reading;
  const [read, write] = [question.read!, question.write!];
  question.read = () => {
    const [entry, boxes] = [read(), comments.written()];
    const placed = entry.comments!.map((comment, i) => ({ ...comment, ...placeOf(reading, boxes[i]!) }));
    return { ...entry, comments: placed };
  };
  question.write = (entry) => {
    const bare = entry.comments!.map((comment) => ({ ...comment }));
    for (const comment of bare) {
      delete comment.path;
      delete comment.file_line;
    }
    write({ ...entry, comments: bare });
  };
}
