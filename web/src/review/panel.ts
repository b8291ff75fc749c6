// Where the list of contents stands: beside the document, or where that is narrow in a drawer.

import { contentsOf } from "./contents";
import { button, icon, make, named } from "./parts";
import type { Reading } from "./types";

export interface Panel {
  /** Stand above the document and in the bar below it, while the panel is not beside it. */
  openers: [top: HTMLElement, bottom: HTMLElement];
  setBeside: (beside: boolean) => void;
}

/** A chat's frame grows to its content. What is fixed to such a window may be anywhere on the screen. */
const scrollsItself = (): boolean => window == top || document.documentElement.scrollHeight > innerHeight + 40;

/** The switches go above the list, and the help below it. */
export function addPanel(reading: Reading, switches: HTMLElement, help: HTMLElement): Panel {
  const { page, say } = reading;
  const drawer = make("dialog", "af-drawer");
  const close = (): void => {
    drawer.close();
    for (const opener of openers) opener.ariaExpanded = "false";
  };
  const contents = contentsOf(reading, close);
  const closer = named(button(close, icon("close")), say("reading.close"));
  const heading = make("div", "af-row", make("b", "", contents.title), ...contents.head.slice(0, 1), closer);
  const panel = make("nav", "af-side", heading, ...contents.head.slice(1), switches, contents.list, help);
  panel.ariaLabel = drawer.ariaLabel = contents.title;

  const open = (): void => {
    if (scrollsItself()) {
      drawer.showModal();
    } else {
      drawer.show();
      drawer.scrollIntoView({ block: "nearest" });
    }
    for (const opener of openers) opener.ariaExpanded = "true";
    contents.focus();
  };
  const opener = (): HTMLElement => {
    const toggle = button(() => {
      if (drawer.open) close();
      else open();
    }, icon("list"), make("span", "", contents.title));
    toggle.classList.add("af-opener");
    return Object.assign(toggle, { ariaExpanded: "false", ariaLabel: contents.title });
  };
  const openers: Panel["openers"] = [opener(), opener()];

  drawer.onclose = () => {
    if (!drawer.open) close();
  };
  drawer.onclick = ({ target }) => {
    if (target == drawer) close(); // On the backdrop.
  };
  panel.onkeydown = (event) => {
    if (event.key != "Escape" || event.isComposing || event.defaultPrevented || !drawer.open) return;
    event.preventDefault();
    close();
  };
  page.before(drawer);

  return {
    openers,
    setBeside(beside) {
      if (panel.parentElement == (beside ? page.parentElement : drawer)) return;
      close();
      if (beside) drawer.after(panel);
      else drawer.append(panel);
      page.parentElement!.classList.toggle("af-beside", beside);
      closer.hidden = beside;
      for (const each of openers) each.hidden = beside;
    },
  };
}
