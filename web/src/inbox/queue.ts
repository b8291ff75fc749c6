// Decides which request is open, and when it may take the focus.

import { say } from "../words";
import { pruneDrafts } from "./draft";
import { Entry } from "./entry";
import { arrange, byId, byline, make } from "./parts";
import type { Summary } from "./server";

/** A key or a click within this time of a form's opening was meant for the one before. */
const strayMs = 500;
/** A person who has pressed a key within this time is still typing. */
const typingMs = 2000;

const stage = byId("stage");
const entries = new Map<string, Entry>();
const rows = new WeakMap<Entry, HTMLElement>();

let current: Entry | undefined;
/** Ended by someone else while it was open here. It stays in sight until the person moves on. */
let interrupted: Entry | undefined;
let lastKey = -Infinity;
let opened = -Infinity;

/** Takes the server's list, and returns the open requests that are new to this page. */
export function update(requests: Summary[]): Summary[] {
  const arrivals = requests.filter(({ id, status }) => status == "pending" && !entries.has(id));
  const ids = new Set(requests.map(({ id }) => id));
  for (const summary of requests) {
    if (entries.has(summary.id)) entries.get(summary.id)!.update(summary);
    else entries.set(summary.id, new Entry(summary, settle));
  }
  for (const [id, entry] of entries) {
    if (ids.has(id)) continue;
    // So many have finished since that the list has no room for it.
    if (entry.isOpen) entry.update({ ...entry.summary, status: "cancelled", finished_at: Date.now() });
    if (entry == current || entry.touched) ids.add(id);
    else entries.delete(id);
  }
  pruneDrafts(ids);
  settle();
  return arrivals;
}

/** Moves on from a request that has ended, and draws the lists. */
function settle(): void {
  const ended = current?.isOpen === false ? current : undefined;
  if (ended) {
    current = undefined;
    if (ended.answeredHere) leave(undefined);
    else if (ended.touched || (document.hasFocus() && !interrupted?.touched)) leave(ended);
  }
  const next = current ? undefined : [...entries.values()].find((entry) => entry.isOpen);
  const typing = performance.now() - lastKey < typingMs || (!!ended?.touched && interrupted == ended);
  if (next) open(next, !!ended?.answeredHere || !typing);
  draw();
  if (!current && ended?.answeredHere) byId("empty").focus();
}

function leave(inSight: Entry | undefined): void {
  interrupted?.file();
  interrupted = inSight;
}

function open(entry: Entry, withFocus: boolean): void {
  current = entry;
  stage.classList.add("settling");
  void entry.load().then(async () => {
    await entry.catchUp();
    opened = performance.now();
    if (withFocus && current == entry) {
      entry.focus();
      scrollTo(0, 0);
    }
    setTimeout(() => {
      if (current == entry || !current) stage.classList.remove("settling");
    }, strayMs);
  });
}

function rowFor(entry: Entry): HTMLElement {
  if (!rows.has(entry)) {
    const button = make("button", "", make("bdi", "", entry.summary.title), byline(entry.summary));
    button.onclick = () => {
      leave(undefined);
      open(entry, true);
      draw();
    };
    rows.set(entry, make("li", "", button));
  }
  return rows.get(entry)!;
}

function draw(): void {
  const all = [...entries.values()];
  const waiting = all.filter((entry) => entry.isOpen);
  const queued = waiting.filter((entry) => entry != current);
  const endOf = ({ summary }: Entry): number => summary.finished_at || Number.MAX_SAFE_INTEGER;
  const records = all.filter((entry) => !entry.isOpen && entry != interrupted).sort((a, b) => endOf(b) - endOf(a));

  const sectionsOf = (some: (Entry | undefined)[]): HTMLElement[] => some.flatMap((entry) => entry?.section ?? []);
  arrange(stage, sectionsOf([interrupted, current]));
  arrange(byId("queue"), queued.map(rowFor));
  arrange(byId("records"), sectionsOf(records));
  for (const record of records) void record.load();

  byId("empty").hidden = !!current;
  byId("next").hidden = !queued.length;
  byId("finished").hidden = !records.length;
  document.title = (waiting.length ? `(${waiting.length}) ` : "") + say("inbox.title");
}

addEventListener(
  "keydown",
  (event) => {
    lastKey = performance.now();
    if (!["Enter", " "].includes(event.key)) {
      opened = -Infinity;
    } else if (lastKey - opened < strayMs && stage.contains(event.target as Node)) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  true,
);
stage.onpointerdown = () => (opened = -Infinity);
addEventListener("focus", () => void current?.catchUp());
