// The document that go-app sees. It draws through these stand-ins, which keep it away
// from the host's page, and decode the values that package widget encodes.

let drawn: Element | undefined;

class Part {
  constructor(readonly element: Element) {}

  setAttribute(name: string, encoded: string): void {
    const value = decodeURIComponent(encoded);
    // A strict policy refuses the style attribute, but not the property.
    if (name == "style") (this.element as HTMLElement).style.cssText = value;
    else this.element.setAttribute(name, value);
  }

  // go-app sets these as properties. As attributes they are starting values,
  // which leave alone what the person has entered.
  set value(encoded: string) {
    this.setAttribute("value", encoded);
  }
  set checked(on: boolean) {
    if (on) this.setAttribute("checked", "");
  }
  set required(on: boolean) {
    if (on) this.setAttribute("required", "");
  }
  set open(on: boolean) {
    if (on) this.setAttribute("open", "");
  }
  set readOnly(on: boolean) {
    if (on) this.setAttribute("readonly", "");
  }
  set hidden(on: boolean) {
    this.element.toggleAttribute("hidden", on);
  }

  appendChild(child: Part | Text): void {
    this.element.append(nodeOf(child));
  }

  // A form is drawn once, so only the playground needs the rest.

  replaceChild(next: Part | Text, old: Part | Text): void {
    nodeOf(old).replaceWith(nodeOf(next));
  }

  removeChild(child: Part | Text): void {
    nodeOf(child).remove();
  }

  removeAttribute(name: string): void {
    this.element.removeAttribute(name);
  }
}

const nodeOf = (child: Part | Text): Element | Text => (child instanceof Part ? child.element : child);

export const goDocument = {
  body: {
    firstElementChild: {},
    replaceChild(root: unknown): void {
      if (root instanceof Part) drawn = root.element;
    },
  },

  createTextNode: (text: string): Text => document.createTextNode(text),

  createElement: (tag: string): Part => new Part(document.createElement(tag)),
};

/** Runs an engine's first render, and returns its root. */
export function firstRender(render: () => void): Element {
  try {
    render();
    return drawn!;
  } finally {
    drawn = undefined;
  }
}
