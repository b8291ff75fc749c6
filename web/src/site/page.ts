// The parts of the page, and its notice.

export const part = <T extends HTMLElement>(id: string): T => document.getElementById(id) as T;

/** Reads the JSON that Go wrote into a page. */
export const embedded = <T,>(id: string, page: Document = document): T =>
  JSON.parse(page.getElementById(id)!.textContent) as T;

export function notify(sentence: string): void {
  part("notice").textContent = sentence;
}

/** Returns a function that runs action once its calls have paused. */
export function afterPause(ms: () => number, action: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, ms());
  };
}

/** On a narrow screen the list of forms folds away. Returns a function that folds it. */
export function addMenu(): () => void {
  const menu = part("menu");
  menu.onclick = () => (menu.ariaExpanded = `${menu.ariaExpanded != "true"}`);
  return () => {
    if (menu.ariaExpanded == "true") menu.focus({ preventScroll: true }); // What had the focus is about to be hidden.
    menu.ariaExpanded = "false";
  };
}
