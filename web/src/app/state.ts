// The draft and the record, kept by the host for when it loads the view again.

interface State {
  instance?: string | undefined;
  entries: Record<string, string>;
}

const delayMs = 250;

export const state: State = { entries: {} };

let write: ((state: State) => unknown) | undefined;
let timer: number | undefined;

/** Takes what the host had kept, and the way to keep more, if it has one. */
export function openState(kept: unknown, writer: typeof write): void {
  const { instance, entries } = (kept ?? {}) as Partial<State>;
  if (typeof instance == "string" && entries) Object.assign(state, { instance, entries: { ...entries } });
  write = writer;
}

export async function saveState(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  try {
    await write?.(state);
  } catch {
    // Too large, or refused. The browser's own storage still has it, where there is any.
  }
}

export const store = new Proxy<Record<string, string>>(
  {},
  {
    get: (_, key: string) => state.entries[key],
    set(_, key: string, value: string) {
      if (state.entries[key] != value) timer ??= setTimeout(() => void saveState(), delayMs);
      state.entries[key] = value;
      return true;
    },
  },
);
