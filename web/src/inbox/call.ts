// The call of an approval: exactly what will run.

import { say } from "../words";
import { inOrder, make } from "./parts";

interface Listing {
  extent: string;
  rows?: { text: string; number?: number; look?: string }[] | null;
}

export interface Call {
  tool: string;
  folder: string;
  chat: string;
  subject: Listing;
  detail: Listing;
}

function entry(name: string, { extent, rows }: Listing): HTMLElement[] {
  if (!rows) return [];
  const code = make("pre", extent ? "numbered" : "");
  let highest = 0;
  for (const { text, number = 0, look = "" } of rows) {
    const row = code.appendChild(make("span", look));
    row.append(inOrder(text));
    if (number) row.dataset.number = String(number);
    highest = Math.max(highest, number);
  }
  code.style.setProperty("--digits", String(String(highest).length));
  return extent
    ? [make("dt", "wide", name, " ", make("b", "", extent)), make("dd", "wide", code)]
    : [make("dt", "", name), make("dd", "", code)];
}

const line = (text: string): Listing => ({ extent: "", rows: text ? [{ text }] : null });

const anyFolder = (): HTMLElement[] => [
  make("dt", "", say("inbox.call.folder")),
  make("dd", "warn", say("inbox.call.any_folder")),
];

export function callPanel({ tool, folder, chat, subject, detail }: Call): HTMLElement {
  return make(
    "dl",
    "call",
    ...entry(say("inbox.call.tool"), line(tool)),
    ...(folder ? entry(say("inbox.call.folder"), line(folder)) : anyFolder()),
    ...entry(say("inbox.call.subject"), subject),
    ...entry(say("inbox.call.chat"), line(chat)),
    ...entry(say("inbox.call.detail"), detail),
  );
}
