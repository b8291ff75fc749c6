// What the person had entered, below a stored reply that does not hold it. It is only shown.

/** From Of in package record. Each entry is a question's wording, and what was entered there. */
export interface Unsent {
  heading: string;
  entries: [string, string][];
}

export function listUnsent({ heading, entries }: Unsent): HTMLElement[] {
  if (!entries.length) return [];
  const list = Object.assign(document.createElement("section"), { className: "af-left-out af-box" });
  const add = (tag: string, text: string): void => {
    list.appendChild(document.createElement(tag)).textContent = text;
  };
  add("h3", heading);
  for (const [wording, entered] of entries) {
    add("small", wording);
    add("p", entered);
  }
  return [list];
}
