// The comments of the last round, where they now belong. None is sent again until the person asks.

import { setText } from "../form/dom";
import { putBelow, type Box } from "../form/review/comments";
import { inOrder } from "../inbox/parts";
import { button, make } from "./parts";
import { fileOf } from "./place";
import { wordsOf } from "./suggesting";
import type { Earlier, Reading } from "./types";

/** Those whose lines are gone with their files go into `homeless`. */
export function drawEarlier(reading: Reading, all: Earlier[], homeless: HTMLElement): void {
  const { lines } = reading;
  for (const earlier of all) {
    const { comment } = earlier;
    const card = cardOf(reading, earlier);
    if (!comment.line) {
      homeless.append(card);
      continue;
    }
    const [first, last] = lines.spanOf(comment);
    const part = lines.parts[last]!;
    if (comment.whole_file && fileOf(reading, part)) part.parentElement!.prepend(card);
    else putBelow(part, card);
    for (const each of lines.parts.slice(first, last + 1)) each.classList.add("af-recalled");
  }
}

function cardOf(reading: Reading, earlier: Earlier): HTMLElement {
  const { form, say } = reading;
  const { comment, changed, unsent, quote, path } = earlier;
  const { send, isSent } = comment.line ? asComment(reading, earlier) : asNote(reading, earlier);
  const again = button(() => {
    if (isSent()) return;
    send();
    form.refresh();
  });
  const fate = make("i", changed ? "af-changed" : "af-untouched");
  fate.textContent = changed ? say("reading.changed") : say("reading.untouched");
  const title = make("small", "", unsent ? say("reading.earlier.unsent") : say("reading.earlier"));
  if (path && (comment.whole_file ?? !comment.line)) title.append(" · ", make("bdi", "", path));
  const card = make("div", "af-comment af-earlier af-while-open", make("div", "af-row", title, fate, again));
  if (changed && quote) card.append(make("blockquote", "", inOrder(quote)));
  card.append(make("p", "", wordsOf(comment, say)));
  form.hooks.push(() => {
    const sent = isSent();
    if (again.ariaDisabled != `${sent}`) again.ariaDisabled = `${sent}`;
    card.classList.toggle("af-resent", sent);
    setText(again, sent ? say("reading.earlier.added") : say("reading.earlier.again"));
  });
  return card;
}

interface Resending {
  send: () => void;
  /** Whether this round's draft has it. */
  isSent: () => boolean;
}

function asComment({ comments }: Reading, { comment }: Earlier): Resending {
  let added: Box | undefined;
  const isSame = ({ rest, field }: Box): boolean =>
    rest.line == comment.line && field.value == comment.text && rest.suggestion == comment.suggestion;
  return {
    send() {
      added = comments.add(comment);
    },
    isSent() {
      const written = comments.written();
      if (!added || !written.includes(added)) added = written.find(isSame);
      return !!added;
    },
  };
}

function asNote({ form: { note }, say }: Reading, { comment, path }: Earlier): Resending {
  const text = [path, wordsOf(comment, say)].filter(Boolean).join(": ");
  return {
    send() {
      note.value = `${note.value}\n\n${text}`.trim();
    },
    isSent: () => note.value.includes(text.trim()),
  };
}
