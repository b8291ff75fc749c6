// The queue that is always in view, and its count.

import { say } from "../words";
import type { Entry } from "./entry";
import { byline, heading } from "./labels";
import { arrange, byId, make } from "./parts";

const rows = new WeakMap<Entry, { item: HTMLElement; button: HTMLElement; drawn: string }>();

/** @param marked The one on the stage, which is also the list's one stop for Tab. */
export function drawQueue(listed: Entry[], marked: Entry | undefined, pick: (entry: Entry) => void): void {
  const stop = marked && listed.includes(marked) ? marked : listed[0];
  const items = listed.map((entry) => {
    if (!rows.has(entry)) {
      const button = make("button");
      button.onclick = () => {
        pick(entry);
      };
      rows.set(entry, { item: make("li", "", button), button, drawn: "" });
    }
    const row = rows.get(entry)!;
    const now = JSON.stringify(entry.summary);
    if (row.drawn != now) row.button.replaceChildren(...heading(entry.summary), byline(entry.summary, "age"));
    row.drawn = now;
    row.button.ariaCurrent = `${entry == marked}`;
    row.button.tabIndex = entry == stop ? 0 : -1;
    return row.item;
  });
  const queue = byId("queue");
  const hadFocus = queue.contains(document.activeElement);
  arrange(queue, items);
  if (hadFocus && !queue.contains(document.activeElement))
    (stop ? rows.get(stop)!.button : byId("views").querySelector("button")!).focus();

  const waiting = listed.filter((entry) => entry.isOpen);
  byId("count").textContent = waiting.length ? `${waiting.length}` : "";
  byId("count").classList.toggle("urgent", waiting.some(({ summary }) => summary.is_approval));
  document.title = (waiting.length ? `(${waiting.length}) ` : "") + say("inbox.title");
}

/** Scrolls the queue alone, and not the page. */
export function revealRow(entry: Entry): void {
  const [queue, item] = [byId("queue"), rows.get(entry)?.item];
  if (!item) return;
  const [outer, inner] = [queue.getBoundingClientRect(), item.getBoundingClientRect()];
  const beyond = (before: number, after: number): number => Math.min(before, Math.max(0, after));
  queue.scrollBy(
    beyond(inner.left - outer.left, inner.right - outer.right),
    beyond(inner.top - outer.top, inner.bottom - outer.bottom),
  );
}
