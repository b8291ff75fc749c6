import { part } from "./page";
import { keep, recall } from "./session";

/** Runs the list of tabs, and calls onSelect with the name of each, beginning now. */
export function startTabs(onSelect: (name: string) => void): void {
  const tabs = [...document.querySelectorAll<HTMLButtonElement>("[role=tab]")];
  const select = (chosen: HTMLButtonElement): void => {
    for (const tab of tabs) {
      tab.ariaSelected = `${tab == chosen}`;
      tab.tabIndex = tab == chosen ? 0 : -1;
      part(`${tab.value}-panel`).hidden = tab != chosen;
    }
    keep("tab", chosen.value);
    onSelect(chosen.value);
  };
  tabs.forEach((tab, i) => {
    tab.onclick = () => {
      select(tab);
    };
    tab.onkeydown = (event) => {
      const to = { ArrowLeft: i - 1, ArrowRight: (i + 1) % tabs.length, Home: 0, End: -1 }[event.key];
      if (to === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      tabs.at(to)!.focus();
      select(tabs.at(to)!);
    };
  });
  select(tabs.find((tab) => tab.value == recall("tab")) ?? tabs[0]!);
}
