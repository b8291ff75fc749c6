// The files of a diff: which are viewed, and which start folded.

import { dataOf } from "../form/dom";
import { returnToStart } from "../form/pieces/listing";
import type { Say } from "../words";
import { make } from "./parts";
import type { DiffFile, Reading } from "./types";

/** Puts each file in a frame, because a summary may hold no other control. */
export function frameFiles(page: HTMLElement, say: Say): DiffFile[] {
  const times = new Map<string, number>();
  return [...page.querySelectorAll<HTMLDetailsElement>("[data-af-file]")].map((listing) => {
    const [path, , origin] = dataOf<[string, string, string]>(listing, "data-af-file");
    const name = listing.querySelector("summary")!;
    const viewed = Object.assign(make("input"), { type: "checkbox" });
    viewed.ariaLabel = say("reading.viewed.file", { path: name.firstElementChild!.textContent });
    const label = make("label", "", viewed, make("span", "", say("reading.viewed")));
    const frame = Object.assign(make("div", "af-file-frame"), { dir: "ltr" });
    listing.replaceWith(frame);
    frame.append(listing, make("div", "af-file-tools af-while-open", label));

    if (origin) {
      listing.open = false;
      name.append(" ", make("i", "", origin));
    }
    const before = times.get(path) ?? 0;
    times.set(path, before + 1);
    return { frame, listing, name, path, key: before ? `${path}\n${before}` : path, viewed };
  });
}

export function setViewed({ listing, viewed }: DiffFile, isViewed: boolean): void {
  viewed.checked = isViewed;
  listing.open = !isViewed;
}

/** Keeps the marks in the draft. A file is folded when it is marked. */
export function keepViewed({ files, question }: Reading): void {
  const [read, write] = [question.read!, question.write!];
  question.read = () => ({ ...read(), viewed: files.filter(({ viewed }) => viewed.checked).map(({ key }) => key) });
  question.write = (entry) => {
    write(entry);
    if (!entry.viewed) return;
    const keys = new Set(entry.viewed);
    for (const file of files) {
      if (file.viewed.checked != keys.has(file.key)) setViewed(file, keys.has(file.key));
    }
  };
  for (const file of files) {
    file.viewed.oninput = () => {
      returnToStart(file.listing);
      setViewed(file, file.viewed.checked);
    };
  }
}
