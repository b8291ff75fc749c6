// The list of a diff's files, or the outline of a plan. It follows the scroll.

import { setText } from "../form/dom";
import { button, icon, make } from "./parts";
import { fileOf, goToSection } from "./place";
import type { DiffFile, Reading } from "./types";

/** From so many files, the list can be filtered. */
const manyFiles = 12;

interface Row {
  section: HTMLElement;
  file: DiffFile | undefined;
  item: HTMLElement;
  link: HTMLElement;
  comments: HTMLElement;
  /** The item that names its folder. */
  folder?: HTMLElement | undefined;
}

export interface Contents {
  /** Such as "Files". */
  title: string;
  /** What stands above the list, and the list. */
  head: HTMLElement[];
  list: HTMLElement;
  /** Moves to the row of the section in view. */
  focus: () => void;
}

/** The files and the upper headings, in order. */
export const sectionsOf = ({ form, page }: Reading): HTMLElement[] =>
  form.all(".af-file-frame,:scope>:is(h3,h4,h5)", page);

/** onPick is called before the page moves. */
export function contentsOf(reading: Reading, onPick: () => void): Contents {
  const { files, say } = reading;
  const list = make("ul", "af-contents");
  const rows = sectionsOf(reading).map((section): Row => {
    const file = fileOf(reading, section);
    const comments = make("span", "af-tally");
    const link = button(() => {
      onPick();
      if (file) file.listing.open = true;
      goToSection(reading, section);
      setCurrent(row);
    }, ...(file ? fileLabel(file) : [make("bdi", "af-label", section.textContent)]), comments);
    link.tabIndex = -1;
    if (file) link.ariaLabel = folderOf(shownPath(file)) + link.textContent;
    const row = { section, file, link, comments, item: make("li", "", link) };
    return row;
  });
  const isOutline = rows.some(({ file }) => !file);
  let current: Row | undefined;

  const setCurrent = (row: Row): void => {
    if (current) Object.assign(current.link, { ariaCurrent: null, tabIndex: -1 });
    current = row;
    Object.assign(row.link, { ariaCurrent: "true", tabIndex: 0 });
  };
  fill(list, rows);
  setCurrent(rows[0]!);
  follow(reading, rows, (row) => {
    if (row == current) return;
    setCurrent(row);
    scrollWithin(list, row.item);
  });
  addArrows(list, rows);
  showMarks(reading, rows);
  return {
    title: isOutline ? say("reading.outline") : say("reading.files"),
    head: isOutline ? [] : [...progressOf(reading), ...(files.length < manyFiles ? [] : [filterOf(reading, rows)])],
    list,
    focus() {
      current!.link.focus({ preventScroll: true });
      scrollWithin(list, current!.item);
    },
  };
}

const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);

/** The path as the file's own heading spells it, in which nothing is invisible. */
const shownPath = ({ name }: DiffFile): string => name.firstElementChild!.textContent.split(" → ").at(-1)!;

function fileLabel(file: DiffFile): Node[] {
  const path = shownPath(file);
  const folder = folderOf(path);
  const label = make("span", "af-label", path.slice(folder.length));
  const counts = [...file.name.querySelectorAll("ins,del")].filter(({ textContent }) => textContent.slice(1) != "0");
  label.title = path;
  return [label, ...counts.map((count) => make("span", `af-count-${count.localName}`, ` ${count.textContent}`))];
}

function fill(list: HTMLElement, rows: Row[]): void {
  const levelOf = ({ section }: Row): number => +section.localName[1]!;
  const topLevel = Math.min(...rows.filter(({ file }) => !file).map(levelOf));
  let folder: HTMLElement | undefined;
  for (const row of rows) {
    const name = row.file ? folderOf(shownPath(row.file)) : "";
    if (name != (folder?.textContent ?? "")) {
      folder = name ? list.appendChild(Object.assign(make("li", "af-folder", name), { dir: "ltr" })) : undefined;
    }
    row.folder = folder;
    if (row.file) row.item.dir = "ltr";
    row.link.style.setProperty("--af-depth", `${row.file ? +!!folder : levelOf(row) - topLevel}`);
    list.append(row.item);
  }
}

/** Tells which row's section is at the top of the view. Only an observer knows that in a frame that does not scroll. */
function follow({ page }: Reading, rows: Row[], onRow: (row: Row) => void): void {
  const rowOf = new Map<Element, number>();
  let at = 0;
  for (const block of page.children) {
    while (rows[at + 1] && block.contains(rows[at + 1]!.section)) at++;
    rowOf.set(block, at);
  }
  const inView = new Set<Element>();
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        if (isIntersecting) inView.add(target);
        else inView.delete(target);
      }
      if (inView.size) onRow(rows[Math.min(...[...inView].map((block) => rowOf.get(block)!))]!);
    },
    { rootMargin: "-24px 0px 0px" },
  );
  for (const block of rowOf.keys()) observer.observe(block);
}

/** Scrolls the list alone, and not the page. */
function scrollWithin(list: HTMLElement, item: HTMLElement): void {
  const [outer, inner] = [list.getBoundingClientRect(), item.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.bottom) list.scrollTop += inner.top - outer.top - outer.height / 3;
}

/** The list is one stop for Tab. */
function addArrows(list: HTMLElement, rows: Row[]): void {
  list.onkeydown = (event) => {
    const links = rows.filter(({ item }) => !item.hidden).map(({ link }) => link);
    const at = links.indexOf(event.target as HTMLElement);
    const to = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: links.length - 1 }[event.key];
    if (to === undefined || event.altKey) return;
    event.preventDefault();
    links[to]?.focus();
  };
}

/** Shows on each row its comments, or else its earlier ones, and whether it is viewed or has been revised. */
function showMarks({ form, comments, lines, page, say }: Reading, rows: Row[]): void {
  const rowAt = (element: Element): Row =>
    rows.findLast(({ section }) => !(element.compareDocumentPosition(section) & Node.DOCUMENT_POSITION_FOLLOWING)) ??
    rows[0]!;
  const changed = form.all(".af-revised", page).filter((part) => !part.previousElementSibling?.matches(".af-revised"));
  const revised = new Set([...changed, ...form.all(".af-former", page)].map(rowAt));
  for (const { link } of revised) {
    link.firstElementChild!.after(Object.assign(make("span", "af-dot"), { title: say("reading.changed") }));
  }

  const recalled = form.all(".af-earlier", page).map(rowAt);
  let drawn: string | undefined;
  form.hooks.push(() => {
    const places = comments.written().map(({ span }) => span[0]);
    const now = `${places.join()} ${rows.map(({ file }) => +!!file?.viewed.checked).join("")}`;
    if (now == drawn) return;
    drawn = now;
    const commented = places.map((place) => rowAt(lines.parts[place]!));
    for (const row of rows) {
      const n = commented.filter((other) => other == row).length;
      const earlier = recalled.filter((other) => other == row).length;
      const isViewed = !!row.file?.viewed.checked;
      const told = [
        n && say("reading.comments", { n: `${n}` }),
        earlier && say("reading.earlier"),
        isViewed && say("reading.viewed"),
        revised.has(row) && say("reading.changed"),
      ].filter(Boolean);
      const shown = n || earlier;
      row.comments.replaceChildren(...(shown ? [icon("comment")] : []));
      row.comments.dataset.afCount = `${shown}`;
      row.comments.classList.toggle("af-only-earlier", !n);
      row.link.ariaDescription = told.join(", ") || null;
      row.link.classList.toggle("af-seen", isViewed);
    }
  });
}

function progressOf({ form, files, say }: Reading): HTMLElement[] {
  const words = make("small");
  const bar = make("div", "af-progress");
  form.hooks.push(() => {
    const count = files.filter(({ viewed }) => viewed.checked).length;
    setText(words, say("reading.progress", { count: `${count}`, total: `${files.length}` }));
    bar.style.setProperty("--af-done", `${(100 * count) / files.length}%`);
  });
  return [words, bar];
}

/** It narrows the list, and never the diff. */
function filterOf({ say }: Reading, rows: Row[]): HTMLElement {
  const field = Object.assign(make("input", "af-file-filter"), { type: "search", autocomplete: "off" });
  field.placeholder = field.ariaLabel = say("reading.filter");
  const narrow = (): void => {
    const wanted = field.value.trim().toLowerCase();
    for (const { folder } of rows) if (folder) folder.hidden = true;
    for (const { item, file, folder } of rows) {
      item.hidden = !file!.path.toLowerCase().includes(wanted);
      if (folder && !item.hidden) folder.hidden = false;
    }
  };
  field.oninput = narrow;
  field.onkeydown = (event) => {
    if (event.isComposing) return;
    const first = rows.find(({ item }) => !item.hidden)?.link;
    if (event.key == "Enter") {
      first?.click();
    } else if (event.key == "ArrowDown") {
      first?.focus();
    } else if (event.key == "Escape" && field.value) {
      field.value = "";
      narrow();
    } else {
      return;
    }
    event.preventDefault();
  };
  return field;
}
