// The parts of the page, and its notice.

export const part = <T extends HTMLElement>(id: string): T => document.getElementById(id) as T;

export function notify(sentence: string): void {
  part("notice").textContent = sentence;
}

export const reason = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Returns a function that runs action once its calls have paused. */
export function afterPause(ms: () => number, action: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, ms());
  };
}
