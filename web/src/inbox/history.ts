// The history: folded records, the latest first, with a search, filters and paging.

import { say } from "../words";
import { arrange, byId } from "./parts";
import { RecordRow } from "./row";
import { post, type Summary } from "./server";
import { addView, focusView, isShown, show } from "./views";

interface Page {
  records: Summary[];
  next: number;
  agents: string[];
}

const search = byId("search") as HTMLInputElement;
const [agent, kind] = [byId("agent"), byId("kind")] as [HTMLSelectElement, HTMLSelectElement];
const [records, older, extent] = [byId("records"), byId("older"), byId("extent")];

let rows = new Map<string, RecordRow>();
let next = 0;
let paged = false;
/** What has ended, as the list last told it, and as the rows were fetched for. */
let [ended, fetchedFor] = ["", ""];
/** One call at a time, and of those that wait only the last. */
let calls = Promise.resolve();
let latest = 0;

function load(more = false): void {
  const mine = ++latest;
  fetchedFor = ended;
  records.ariaBusy = "true";
  calls = calls.then(async () => {
    if (mine != latest) return;
    try {
      const page = await post<Page>("history", () => ({
        search: search.value,
        agent: agent.value,
        kind: kind.value,
        before: more ? next : 0,
      }));
      if (mine == latest) draw(page, more);
    } catch (error) {
      extent.textContent = say("inbox.failed", { reason: (error as Error).message });
    }
    if (mine == latest) records.ariaBusy = null;
  });
}

function draw(page: Page, more: boolean): void {
  const fetched = page.records.map((summary): [string, RecordRow] => {
    const row = rows.get(summary.id) ?? new RecordRow(summary);
    row.update(summary);
    return [summary.id, row];
  });
  [rows, next, paged] = [new Map([...(more ? rows : []), ...fetched]), page.next, more];
  arrange(records, [...rows.values()].map(({ element }) => element));
  if (more) fetched[0]?.[1].element.querySelector("summary")!.focus({ preventScroll: true });
  older.hidden = !next;

  const n = `${rows.size}`;
  const none =
    search.value.trim() || agent.value || kind.value ? say("inbox.history.no_match") : say("inbox.history.empty");
  extent.textContent = !rows.size ? none : next ? say("inbox.history.some", { n }) : say("inbox.history.all", { n });

  const known = new Map([...agent.options].map((option) => [option.value, option]));
  arrange(
    agent,
    [...new Set(["", ...page.agents, agent.value])].map((name) => known.get(name) ?? new Option(name, name)),
  );
}

/** Takes the server's list. New records wait while the person is reading older ones. */
export function updateHistory(requests: Summary[], latestUse: number): void {
  ended = JSON.stringify([latestUse, requests.filter(({ status }) => status != "pending")]);
  if (isShown("history") && ended != fetchedFor && !paged && !records.querySelector(":scope > [open]")) load();
}

/** Goes to the history, with no filter but a search. */
export function searchHistory(words: string): void {
  [search.value, agent.value, kind.value] = [words, "", ""];
  show("history");
  load();
  focusView();
}

byId("filters").oninput = () => {
  load();
};
older.onclick = () => {
  if (!records.ariaBusy) load(true);
};
addView("history", {
  enter() {
    if (!rows.size || ended != fetchedFor) load();
  },
  focus() {
    // A touch screen would cover the records with its keyboard.
    if (matchMedia("(pointer: coarse)").matches) return;
    search.focus({ preventScroll: true });
  },
});
