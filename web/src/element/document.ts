// The document that go-app sees. It draws through these stand-ins, which keep
// it away from the host's page, decode the values that package app encodes, and
// let it adopt pre-rendered elements in place of making new ones.
//
// go-app cannot hydrate. Adopting means that nothing has to be carried over:
// values, focus, caret, undo history, a composition and a half-typed date all
// stay, because their elements do.

interface Drawing {
  /** The pre-rendered elements, in document order, if there are any. */
  existing: Iterator<Element, undefined> | undefined;
  card?: Element;
}

let drawing: Drawing | undefined;

class Part {
  constructor(readonly element: Element) {}

  setAttribute(name: string, encoded: string): void {
    if (drawing?.existing) return;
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
  set readOnly(on: boolean) {
    if (on) this.setAttribute("readonly", "");
  }

  /** Of an adopted element, only a condition's is go-app's to decide. */
  set hidden(on: boolean) {
    if (!drawing?.existing || this.element.hasAttribute("data-af-condition")) this.element.toggleAttribute("hidden", on);
  }

  appendChild(child: Part | Text): void {
    if (!drawing?.existing) this.element.append(nodeOf(child));
    // An error slot's is the only text that go-app goes on to change.
    else if (child instanceof Text && this.element.matches(".af-error")) this.element.replaceChildren(child);
  }

  // A form's tree never changes shape, so only the playground needs the rest.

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
      if (drawing && root instanceof Part) drawing.card = root.element;
    },
  },

  createTextNode: (text: string): Text => document.createTextNode(text),

  createElement(tag: string): Part {
    if (!drawing?.existing) return new Part(document.createElement(tag));
    const element = drawing.existing.next().value;
    if (element?.localName != tag) throw new Error("the form was pre-rendered by another version of askform");
    return new Part(element);
  },
};

/** Runs an engine's first render, over the given elements if any, and returns its root. */
export function firstRender(render: () => void, existing?: Element[]): Element {
  drawing = { existing: existing?.values() };
  try {
    render();
    return drawing.card!;
  } finally {
    drawing = undefined;
  }
}
