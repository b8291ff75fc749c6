// Decides which request is on the stage, and when it may take the focus.

import { say } from "../words";
import { pruneDrafts } from "./draft";
import { Entry } from "./entry";
import { endTyping, guardOpening, isTyping } from "./keys";
import { arrange, byId } from "./parts";
import { RecordRow } from "./row";
import { post, type Summary } from "./server";
import { drawQueue, revealRow } from "./side";
import { addView, isShown, remember, requestBeforeReload, show } from "./views";

/** How long a form waits for a newer draft before it opens with the one that it has. */
const catchUpMs = 300;
/** A click within this time of a form's opening was meant for the one before. */
const strayMs = 500;
/** How many requests that expired in the queue, or ended there with unsent entries, stay to be seen. */
const mostMissed = 3;

const [stage, empty, onward] = [byId("stage"), byId("empty"), byId("onward")];
/** The open requests, and the ended ones that are still in sight. */
const entries = new Map<string, Entry>();

let current: Entry | undefined;
/** Whether the person has asked to see the current one after it had ended. */
let revisiting = false;
let missed: Entry[] = [];
/** The request that has last left the stage by ending. */
let last: { summary: Summary; row?: RecordRow } | undefined;
let listed = new Map<string, Summary>();
let fetching = Promise.resolve();

/** Takes the server's list, and returns the open requests that are new to this page. */
export function update(requests: Summary[]): Summary[] {
  listed = new Map(requests.map((summary) => [summary.id, summary]));
  for (const [id, entry] of entries) {
    const summary = listed.get(id);
    if (summary) updateEntry(entry, summary);
    else if (entry.summary.status == "pending") void lookUp(entry);
  }
  const arrivals = requests.filter(({ id, status }) => status == "pending" && !entries.has(id));
  for (const summary of arrivals) entries.set(summary.id, new Entry(summary, settle));
  pruneDrafts(new Set([...listed.keys(), ...entries.keys()]));
  settle();
  // Every form is fetched ahead, so that it opens while the server is down.
  for (const { id } of arrivals) fetching = fetching.then(() => entries.get(id)?.load());
  return arrivals;
}

function updateEntry(entry: Entry, summary: Summary): void {
  const wasOpen = entry.isOpen;
  entry.update(summary);
  if (wasOpen != entry.isOpen && entry != current) missed.push(entry);
}

/**
 * For one that has ended, with so many since that the list has no room for it. One that the store has no more counts
 * as cancelled.
 */
async function lookUp(entry: Entry): Promise<void> {
  const gone: Summary = { ...entry.summary, status: "cancelled", outcome: "cancelled" };
  updateEntry(entry, await post<Summary>("row", () => ({ id: entry.summary.id })).catch(() => gone));
  settle();
}

/** Moves on from a request that has ended, unless it holds what the person has entered in vain. */
function settle(): void {
  const focused = document.activeElement;
  const followsStage = focused == document.body || focused == empty || stage.contains(focused);
  const ended =
    current && !current.isOpen && (current.answeredHere || !(current.touched || revisiting)) ? current : undefined;
  if (ended) {
    if (ended.answeredHere) endTyping();
    [current, last] = [undefined, { summary: ended.summary }];
  }
  const next = current ? undefined : nextOpen();
  // Whoever reads a record or another view keeps their place.
  const mayMove = isShown("waiting") && followsStage && !last?.row?.element.open;
  if (next && ended) guardOpening(true);
  if (next) open(next, !mayMove ? "none" : isTyping() ? "whole" : "form");
  draw();
  if (ended && !current && mayMove) empty.focus();
  // Closing the form has disabled the field that had the focus.
  if (current && !current.isOpen && mayMove && document.activeElement == document.body) current.focus(true);
}

function nextOpen(): Entry | undefined {
  const waiting = [...entries.values()].filter((entry) => entry.isOpen);
  return waiting.find(({ summary }) => summary.id == requestBeforeReload) ?? waiting[0];
}

function open(entry: Entry, focus: "none" | "whole" | "form"): void {
  [current, revisiting] = [entry, !entry.isOpen];
  missed = missed.filter((other) => other != entry);
  stage.classList.add("settling");
  draw();
  revealRow(entry);
  if (focus != "none") {
    entry.focus(true);
    scrollTo(0, 0);
  }
  void entry.load().then(async () => {
    await Promise.race([entry.catchUp(), new Promise((resolve) => setTimeout(resolve, catchUpMs))]);
    if (focus == "form" && document.activeElement == entry.section) {
      guardOpening();
      entry.focus();
      scrollTo(0, 0);
    }
    setTimeout(() => {
      if (current == entry || !current) stage.classList.remove("settling");
    }, strayMs);
  });
}

function pick(entry: Entry): void {
  show("waiting");
  if (entry == current) entry.focus();
  else open(entry, "form");
}

function draw(): void {
  missed = missed
    .filter(({ summary, touched, answeredHere }) => summary.cause == "expired" || (touched && !answeredHere))
    .slice(-mostMissed);
  for (const [id, entry] of entries) {
    // One that was answered here stays until the list agrees, or it would arrive again.
    if (entry.summary.status != "pending" && entry != current && !missed.includes(entry)) entries.delete(id);
  }
  const queued = [...entries.values()].filter((entry) => entry.isOpen || entry == current || missed.includes(entry));
  drawQueue(queued, current, pick);
  arrange(stage, current ? [current.section] : []);
  drawLast();
  empty.hidden = !!current;
  onward.hidden = current?.isOpen ?? true;
  onward.textContent = nextOpen() ? say("inbox.next") : say("inbox.dismiss");
  remember("open", current?.isOpen ? current.summary.id : undefined);
}

function drawLast(): void {
  if (last) {
    last.summary = listed.get(last.summary.id) ?? last.summary;
    (last.row ??= new RecordRow(last.summary, true)).update(last.summary);
  }
  arrange(byId("last"), last?.row ? [last.row.element] : []);
}

onward.onclick = () => {
  [current, last] = [undefined, current && { summary: current.summary }];
  const next = nextOpen();
  if (next) open(next, "form");
  draw();
  if (!next) empty.focus();
};
addView("waiting", {
  focus() {
    guardOpening();
    (current ?? empty).focus();
  },
});
addEventListener("focus", () => void current?.catchUp());
