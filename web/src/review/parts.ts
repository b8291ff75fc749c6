// The markup that the reading aids add. Text from a form only ever becomes a text node.

export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  className = "",
  ...content: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...content);
  return element;
}

/** It may be pressed again at once, as by someone who steps through changes. */
export function button(action: () => void, ...content: (Node | string)[]): HTMLButtonElement {
  return Object.assign(make("button", "af-repeats", ...content), { onclick: action });
}

/** Names a control that shows only a picture. */
export function named<T extends HTMLElement>(control: T, name: string): T {
  control.title = control.ariaLabel = name;
  return control;
}

const outlines = {
  comment: "M2.5 3h11v8H8l-3 2.5V11H2.5z",
  list: "M2.5 4h11M2.5 8h11M2.5 12h11",
  change: "M8 2.5v7M4.5 6h7M4.5 13h7",
  up: "M4 10l4-4 4 4",
  down: "M4 6l4 4 4-4",
  close: "M4 4l8 8M12 4l-8 8",
};

export function icon(name: keyof typeof outlines): SVGElement {
  const namespace = "http://www.w3.org/2000/svg";
  const picture = document.createElementNS(namespace, "svg");
  picture.setAttribute("viewBox", "0 0 16 16");
  picture.setAttribute("class", "af-icon");
  picture.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", outlines[name]);
  return picture;
}

/** The lines of a listing, without what stands among them. */
export const linesOf = (listing: Element): HTMLElement[] => [
  ...listing.querySelectorAll<HTMLElement>(".af-lines>div:not(.af-comment)"),
];
